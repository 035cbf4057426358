// A caller in plain JavaScript has no compiler to catch a slip, so every export checks what it is given.
import { GemtoolError } from '../errors.js';

export function refuse(what: string, expected: string, given: unknown, hint?: string): never {
  throw new GemtoolError('usage', `${what} must be ${expected}, but is ${describe(given)}`, { hint });
}

/** Not `instanceof`, which fails for an array from another realm, as under Jest. */
export function isBytes(value: unknown): value is Uint8Array {
  return ['[object Uint8Array]', '[object Uint8ClampedArray]'].includes(
    Object.prototype.toString.call(value),
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function checkText(what: string, value: unknown): string {
  return typeof value === 'string' && !value.includes('\0') ? value : refuse(what, 'a string', value);
}

export function checkWhole(what: string, value: unknown, min: number, max: number): number {
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
  return fits ? value : refuse(what, `a whole number from ${min} to ${max}`, value);
}

/** A misspelt option is refused, since `{ dryrun: true }` must not write. */
export function checkOptions<Options extends object>(
  what: string,
  given: Options | undefined,
  types: Record<keyof Options, 'string' | 'boolean' | 'any'>,
): Partial<Options> {
  if (given === undefined) return {};
  if (!isRecord(given)) refuse(what, 'an object', given);
  for (const [name, value] of Object.entries(given)) {
    const type = Object.hasOwn(types, name) && types[name as keyof Options];
    if (!type)
      throw new GemtoolError('usage', `${what} has no "${name}"`, {
        hint: `one of ${Object.keys(types).join(', ')}`,
      });
    if (type !== 'any' && value !== undefined && typeof value !== type) refuse(name, `a ${type}`, value);
    if (typeof value === 'string') checkText(name, value);
  }
  return given;
}

const LONGEST_QUOTE = 40;

function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${JSON.stringify(value.slice(0, LONGEST_QUOTE))}`;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'missing';
  if (isBytes(value)) return `${value.length} bytes`;
  if (typeof (value as Promise<unknown>).then === 'function') return 'a promise, which needs an await';
  return Array.isArray(value) ? 'an array' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
