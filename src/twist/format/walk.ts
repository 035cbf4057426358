import {
  type FieldEntry,
  type FieldType,
  joinNames,
  type Layout,
  type Lookup,
  type Role,
  SCALARS,
} from './layout.js';
import { hexNumber, readScalar, viewOf } from './scalars.js';

export interface Field {
  readonly name: string;
  readonly type: FieldType;
  readonly offset: number;
  readonly size: number;
  readonly value: number | string | Uint8Array;
  readonly role?: Role;
  readonly note?: string;
}

export interface Fault {
  /** `cut`: all was well until the file ended. `invalid`: a value that this layout cannot hold. */
  kind: 'cut' | 'invalid';
  /** Where the field that could not be read begins. */
  offset: number;
  message: string;
}

export interface Walk {
  /** Every field up to the fault, if there is one. */
  fields: Field[];
  end: number;
  fault?: Fault;
}

/** Reads a layout's fields, checking every size against the file before it is used. */
export function walk(bytes: Uint8Array, layout: Layout, start = 0, known: Record<string, number> = {}): Walk {
  const view = viewOf(bytes);
  const result: Walk = { fields: [], end: start };
  const latest = new Map(Object.entries(known));
  const get: Lookup = (name) => latest.get(name) ?? 0;

  function readEntries(entries: Layout, prefix: string): void {
    for (const entry of entries) {
      if (result.fault) return;
      if ('type' in entry) {
        readField(entry, joinNames(prefix, entry.name));
        continue;
      }
      const count = entry.count === 'to-the-end' ? undefined : entry.count(get);
      const hasMore = (index: number): boolean =>
        count === undefined ? result.end < bytes.length : index < count;
      for (let index = 0; hasMore(index) && !result.fault; index++) {
        readEntries(entry.entries, joinNames(prefix, entry.label?.(index, get) ?? ''));
        if (entry.annotate && !result.fault) Object.assign(result.fields.at(-1) ?? {}, entry.annotate(index));
      }
    }
  }

  function readField(entry: FieldEntry, name: string): void {
    const { type, role, note, bounds } = entry;
    const offset = result.end;
    const size = measure(entry, bytes, offset, get);
    if (offset + size > bytes.length) {
      const message = `it ends at ${place(bytes.length)}, short of ${name}, which starts at offset ${offset}`;
      result.fault = { kind: 'cut', offset, message };
      return;
    }
    const value = readValue(bytes, view, { type, offset, size });
    if (typeof value === 'number') {
      if (bounds && (value < bounds[0] || value > bounds[1])) {
        result.fault = { kind: 'invalid', offset, message: `${name} at ${place(offset)} cannot be ${value}` };
        return;
      }
      latest.set(entry.name, value);
    }
    result.fields.push({ name, type, offset, size, value, role, note });
    result.end += size;
  }

  readEntries(layout, '');
  return result;
}

/** Looks up a walk's numbers by their full names. */
export function numbersOf(fields: readonly Field[]): (name: string) => number | undefined {
  return (name) => {
    const value = fields.find((field) => field.name === name)?.value;
    return typeof value === 'number' ? value : undefined;
  };
}

/** The fields that have a byte from `start` up to, but not including, `end`. */
export function fieldsWithin(fields: readonly Field[], start: number, end: number): Field[] {
  return fields.filter(({ offset, size }) => offset < end && offset + Math.max(size, 1) > start);
}

function measure({ type, length }: FieldEntry, bytes: Uint8Array, offset: number, get: Lookup): number {
  if (type !== 'bytes' && type !== 'text' && type !== 'name') return SCALARS[type].size;
  const count = length?.(get) ?? 0;
  if (type !== 'name') return count;
  let size = 0;
  for (let character = 0; character < count; character++) size += utf8Length(bytes[offset + size] ?? 0);
  return size;
}

function utf8Length(firstByte: number): number {
  if (firstByte >= 0xf0) return 4;
  if (firstByte >= 0xe0) return 3;
  return firstByte >= 0xc0 ? 2 : 1;
}

function readValue(
  bytes: Uint8Array,
  view: DataView,
  { type, offset, size }: Pick<Field, 'type' | 'offset' | 'size'>,
): Field['value'] {
  if (type === 'bytes') return bytes.subarray(offset, offset + size);
  if (type === 'text' || type === 'name')
    return new TextDecoder().decode(bytes.subarray(offset, offset + size));
  return readScalar(view, offset, type);
}

function place(offset: number): string {
  return `offset ${offset} (${hexNumber(offset)})`;
}
