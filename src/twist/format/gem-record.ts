import { Parser } from 'binary-parser';
import type { GemRecord } from './gem.js';
import { SCALARS } from './layout.js';
import { EMPTY_COLOR, GEM_FIELDS } from './save-layout.js';
import { readScalar, viewOf, writeScalar } from './scalars.js';

/** Reads a cell whose bounds the walk has checked. An empty one gives null. */
export function readGemRecord(cell: Uint8Array): GemRecord | null {
  return readScalar(viewOf(cell), 0, 'i16') === EMPTY_COLOR ? null : (GEM_PARSER.parse(cell) as GemRecord);
}

/** A cell's bytes: its gem or the mark for none, then the byte that belongs to the cell. */
export function writeCell(gem: GemRecord | null, cellByte: number): Uint8Array {
  const layout = GEM_FIELDS.slice(0, gem ? undefined : 1);
  const bytes = new Uint8Array(layout.reduce((sum, { type }) => sum + SCALARS[type].size, 1));
  let offset = 0;
  for (const { name, type } of layout) {
    writeScalar(viewOf(bytes), offset, type, gem?.[name] ?? EMPTY_COLOR);
    offset += SCALARS[type].size;
  }
  bytes[offset] = cellByte;
  return bytes;
}

const READERS = { bool: 'uint8', i16: 'int16le', u32: 'uint32le' } as const;
const GEM_PARSER = GEM_FIELDS.reduce((parser, { name, type }) => parser[READERS[type]](name), new Parser());
