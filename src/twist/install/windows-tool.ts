import { execFile } from 'node:child_process';
import path from 'node:path';
import { readVariable } from './environment.js';

/** What one of Windows' own programs prints, or nothing if it fails or hangs. */
export function askWindows(tool: string, args: readonly string[]): Promise<string> {
  // By its full path, since Windows would try the working folder first.
  const program = path.join(readVariable('SystemRoot') ?? 'C:\\Windows', 'System32', `${tool}.exe`);
  // Not execa: every write to a save comes here, and loading it takes longer than the write.
  return new Promise((resolve) => {
    execFile(program, args, { timeout: PATIENCE_MS, windowsHide: true }, (error, stdout) =>
      resolve(error ? '' : stdout),
    );
  });
}

const PATIENCE_MS = 10_000;
