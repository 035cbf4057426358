import { homedir } from 'node:os';
import path from 'node:path';

/** An environment variable, by Windows' rules: its name ignores letter case, and empty means unset. */
export function readVariable(name: string): string | undefined {
  const spelling = Object.keys(process.env).find((key) => key.toLowerCase() === name.toLowerCase());
  return unquote(process.env[name] ?? process.env[spelling ?? name] ?? '') || undefined;
}

/** An absolute path from what the user typed. */
export function resolveTypedPath(text: string): string {
  // Neither cmd nor Windows PowerShell expands ~ for a program.
  return path.resolve(unquote(text).replace(/^~(?=$|[\\/])/, homedir));
}

// `set X="C:\a b"` keeps its quotes, and the argument "C:\a b\" arrives as C:\a b".
function unquote(text: string): string {
  return text.trim().replace(/^"|"$/g, '');
}
