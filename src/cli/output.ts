import type { GemtoolError } from '../errors.js';
import { paintStderr } from '../terminal/paint.js';
import { printable, unicodeEscape } from '../terminal/text.js';
import { wordHint } from './remedies.js';

export interface JsonOption {
  json?: boolean;
}

/** Prints a command's result to stdout: as one JSON value, or as the lines that `describe` gives. */
export function printResult(options: JsonOption, value: unknown, describe: () => readonly string[]): void {
  process.stdout.write(`${options.json ? asciiJson(value) : describe().join('\n')}\n`);
}

/** Says something that is not the result. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${paintStderr.yellow('warning:')} ${printable(message)}\n`);
}

export function printError(error: GemtoolError, { json }: JsonOption): void {
  const { code, message, details } = error;
  const hint = wordHint(error);
  const more = [...details, ...(hint === undefined ? [] : [`try: ${hint}`])];
  const lines = [
    `${paintStderr.red('error:')} ${printable(message)}`,
    ...more.map((line) => `  ${printable(line)}`),
  ];
  process.stderr.write(`${lines.join('\n')}\n`);
  if (json) process.stdout.write(`${asciiJson({ error: { code, message, details, hint: hint ?? null } })}\n`);
}

// Windows PowerShell garbles any other byte in a pipe.
function asciiJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\u007f-\uffff]/g, unicodeEscape);
}
