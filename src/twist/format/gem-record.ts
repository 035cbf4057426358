import { Parser } from 'binary-parser';
import type { GemRecord } from './gem.js';
import { EMPTY_COLOR, GEM_FIELDS } from './save-layout.js';
import { readScalar, viewOf } from './scalars.js';

/** Reads a cell whose bounds the walk has checked. An empty one gives null. */
export function readGemRecord(cell: Uint8Array): GemRecord | null {
  return readScalar(viewOf(cell), 0, 'i16') === EMPTY_COLOR ? null : (GEM_PARSER.parse(cell) as GemRecord);
}

const READERS = { bool: 'uint8', i16: 'int16le', u32: 'uint32le' } as const;
const GEM_PARSER = GEM_FIELDS.reduce((parser, { name, type }) => parser[READERS[type]](name), new Parser());
