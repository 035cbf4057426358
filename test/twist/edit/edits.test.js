import fc from 'fast-check';
import { selectCells } from '#dist/grid/select.js';
import { diffSaves } from '#dist/twist/edit/diff.js';
import { findGemType, mixTypes, TYPE_NAMES } from '#dist/twist/edit/gem-types.js';
import { fillNext, seedNext } from '#dist/twist/edit/rig-generator.js';
import { setFields } from '#dist/twist/edit/set-fields.js';
import { setGems } from '#dist/twist/edit/set-gems.js';
import { parseSave, storedCells } from '#dist/twist/format/save.js';
import { anySave, SEEDED } from '../../rigs/any-save.js';
import { makeSave } from '../../rigs/saves.js';

const typeOf = (names) => mixTypes(names.split(',').map(findGemType));
const hex = (bytes) => Buffer.from(bytes).toString('hex');

/** Fails if anything differs outside `size` bytes at `offset`, which may have grown or shrunk. */
function expectOnly(before, { bytes: after }, offset, size) {
  const rest = before.length - offset - size;
  expect(hex(after.subarray(0, offset))).toBe(hex(before.subarray(0, offset)));
  expect(hex(after.subarray(after.length - rest))).toBe(hex(before.subarray(offset + size)));
}

test('an edit changes only its own bytes', () => {
  const property = fc.property(anySave, fc.nat(), fc.constantFrom(...TYPE_NAMES), (bytes, number, type) => {
    const save = parseSave(bytes);
    const cell = { row: number % save.board.rows, col: (number >> 4) % save.board.columns };
    const { offset, size } = storedCells(save)[cell.row][cell.col];
    const edited = setGems(save, [cell], { color: 2, type: typeOf(type) });
    expectOnly(bytes, edited, offset, size - 1);
    expect(edited.bytes.length).toBe(bytes.length + 24 - size);
    expect(edited.board.gems[cell.row][cell.col].color).toBe('green');
    expectOnly(bytes, setGems(save, [cell], 'empty'), offset, size - 1);
    expectOnly(bytes, fillNext(save, 1), save.next.offset + 6, 2496);
    expectOnly(bytes, seedNext(save, number), save.next.offset + 2, 2500);
    const scored = setFields(save, { SCORE: number });
    expectOnly(bytes, scored, 26, 4);
    expect(parseSave(scored.bytes).score).toBe(number);
  });
  fc.assert(property, SEEDED);
});

describe('a type brings its fields', () => {
  const save = parseSave(makeSave({ board: 'B+doom+lock-forming:3 -+coal\n. R' }));
  const set = (at, change) => {
    const [cell] = selectCells([at], save.board);
    return setGems(save, [cell], change).board.gems[cell.row][cell.col];
  };
  const PLAIN = { color: 'blue', flags: [], counter: 0, lockStrength: 0, lockIn: 0, matchable: true };

  test.each([
    ['plain', {}, {}],
    ['supernova', {}, { flags: ['lightning', 'flame'] }],
    ['Type.Bomb,Type.Locked', {}, { flags: ['locked', 'bomb'], counter: 10, lockStrength: 100 }],
    [
      'bomb,locked',
      { counter: 7, lockStrength: 60 },
      { flags: ['locked', 'bomb'], counter: 7, lockStrength: 60 },
    ],
    ['doom', {}, { flags: ['doom'], counter: 10, lockStrength: 50, matchable: false }],
    ['coal', {}, { color: 'none', flags: ['coal'], matchable: false }],
    ['coal', { color: 0 }, { color: 'red', flags: ['coal'] }],
    ['LockedHidden', {}, { flags: ['pinned'] }],
    ['lock-forming', {}, { lockIn: 1 }],
    ['doom-forming', { lockIn: 4 }, { flags: ['sparkles'], lockIn: 4 }],
    ['VioletSparkles,locked', {}, { flags: ['locked', 'sparkles'] }],
    ['0x41', { matchable: false }, { flags: ['fruit', 'ice'], matchable: false }],
  ])('%s with %j', (names, options, expected) => {
    expect(set('a1', { type: typeOf(names), ...options })).toEqual({ ...PLAIN, ...expected });
  });

  test('a colour alone keeps the type, and originalColor follows it', () => {
    const { cells } = diffSaves(save.bytes, setGems(save, [{ row: 0, col: 0 }], { color: 1 }).bytes);
    expect(cells[0].fields).toEqual([
      { name: 'a1.color', before: 6, after: 1 },
      { name: 'a1.originalColor', before: 6, after: 1 },
    ]);
  });

  test('coal and empty cells need a colour', () => {
    expect(() => set('b1', { type: typeOf('flame') })).toThrow('b1 has no colour');
    expect(() => set('a2', { type: typeOf('flame') })).toThrow('a2 is empty');
    expect(set('a2', { color: 6 })).toEqual(PLAIN);
  });
});

test('cells are picked by name and by block, in either direction', () => {
  const size = { rows: 6, columns: 9 };
  expect(selectCells(['I6', 'b2:a2'], size)).toEqual([
    { row: 5, col: 8 },
    { row: 1, col: 0 },
    { row: 1, col: 1 },
  ]);
  for (const name of ['z9', 'a7', 'a0', 'a1:', 'a1:j1', '33', 'a1:b2:c3'])
    expect(() => selectCells([name], size)).toThrow('no cell');
});

test.each([
  ['rows', 9, 'shapes the file'],
  ['version', 61, 'shapes the file'],
  ['hasReplays', 1, 'shapes the file'],
  ['a1.color', -1, 'shapes the file'],
  ['freezeMoves', 40000, 'cannot hold'],
  ['generator.words', 1, 'not a number'],
  ['score', 1.5, 'cannot hold'],
  ['NextGems', 1, 'generator.words is not a number'],
  ['a1.Unknown3', 256, "from the modders' notes"],
  ['scroe', 1, 'no field named'],
])('setting %s to %d is refused', (name, value, message) => {
  expect(() => setFields(parseSave(makeSave()), { [name]: value })).toThrow(message);
});
