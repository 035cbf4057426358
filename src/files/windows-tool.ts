import { execFile } from 'node:child_process';
import path from 'node:path';
import { readVariable } from './typed-path.js';

/** What one of Windows' own programs prints, or nothing if it fails or hangs. */
export function askWindows(tool: string, args: readonly string[]): Promise<string> {
  // Not execa: every write to a save comes here, and loading it takes longer than the write.
  return new Promise((resolve) => {
    execFile(windowsToolPath(tool), args, { timeout: PATIENCE_MS, windowsHide: true }, (error, stdout) =>
      resolve(error ? '' : stdout),
    );
  });
}

/** By its full path, since Windows would try the working folder first. */
export function windowsToolPath(tool: string): string {
  return path.join(readVariable('SystemRoot') ?? 'C:\\Windows', 'System32', `${tool}.exe`);
}

const PATIENCE_MS = 10_000;
