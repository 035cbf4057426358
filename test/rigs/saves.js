// Makes Twist files from the layout tables, for the tests, the benchmark and samples/.
import { importBoard } from '#dist/twist/edit/board-file.js';
import { seedNext } from '#dist/twist/edit/patch.js';
import { SCALARS } from '#dist/twist/format/layout.js';
import { parseSave } from '#dist/twist/format/save.js';
import { BOARD, HEADER, TAIL } from '#dist/twist/format/save-layout.js';
import { viewOf, writeScalar } from '#dist/twist/format/scalars.js';

export const SAVE = [...HEADER, ...BOARD, ...TAIL];

/** No line stands on it, and it has twists that match. */
export const PLAIN_BOARD = `
  R G B Y O P W R
  G R Y B P O R W
  B Y O P W R G B
  Y O P W R G B Y
  O P W R G B Y O
  P W R G B Y O P
  W R G B Y O P W
  R R Y R B P W G`;

/** A sound Classic save. `values` sets fields by their full names. */
export function makeSave({ board = PLAIN_BOARD, seed = 1, ...values } = {}) {
  const rows = board.split('\n').filter((line) => /^\s*[^\s#]/.test(line));
  const size = { rows: rows.length, columns: rows[0].trim().split(/\s+/).length };
  const known = { ...USUAL_VALUES, ...size, ...values };
  const blank = encode(SAVE, (name) => known[name] ?? usualValue(name, known));
  return seedNext(parseSave(importBoard(parseSave(blank), Buffer.from(board), 'the board')), seed);
}

/** Writes a layout. `valueOf` gets each field's full name and table entry; what it leaves open is zero. */
export function encode(layout, valueOf) {
  const parts = [];
  const latest = {};
  const get = (name) => latest[name] ?? 0;
  const join = (...names) => names.filter(Boolean).join('.');
  const write = (entries, prefix) => {
    for (const entry of entries) {
      if (entry.type) {
        const value = valueOf(join(prefix, entry.name), entry, get);
        latest[entry.name] = value;
        parts.push(encodeValue(entry, value, get));
        continue;
      }
      const count = entry.count === 'to-the-end' ? valueOf('count') : entry.count(get);
      for (let index = 0; index < count; index++)
        write(entry.entries, join(prefix, entry.label?.(index, get)));
    }
  };
  write(layout, '');
  return new Uint8Array(Buffer.concat(parts));
}

/** Fills in the lengths of blocks from the values that they hold. */
export function usualValue(name, values) {
  const owner = name.replace(/\.length$/, '');
  if (owner === name) return name.endsWith('.color') ? -1 : undefined;
  const content = values[owner] ?? values[`${owner}.save`];
  if (typeof content === 'string' || content instanceof Uint8Array) return [...content].length;
  if (owner.startsWith('timers.')) return 5;
  return /Bits|Unlocked|Seen/.test(owner) ? 4 : 0;
}

const USUAL_VALUES = {
  version: 62,
  mode: 1,
  level: 1,
  statCount: 84,
  levelGoal: 3000,
  playSeconds: '1.000000',
  'generator.length': 2500,
  multiplier: 1,
  levelStarted: 1,
};

function encodeValue({ type, length }, value, get) {
  if (!(type in SCALARS)) return value === undefined ? Buffer.alloc(length(get)) : Buffer.from(value);
  const bytes = new Uint8Array(SCALARS[type].size);
  writeScalar(viewOf(bytes), 0, type, value ?? 0);
  return bytes;
}
