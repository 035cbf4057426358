import { checkSave } from '#dist/twist/check/check.js';
import { newSave } from '#dist/twist/edit/new-save.js';
import { findLines } from '#dist/twist/game/lines.js';
import { canMatch } from '#dist/twist/game/twists.js';
import { createHash } from 'node:crypto';

test.each([1, 2, 7, 50, 99, 100])(
  'level %i is sound, holds no line, and has a twist that matches',
  (level) => {
    for (const mode of ['classic', 'zen']) {
      const save = newSave({ mode, level, seed: level });
      expect(checkSave(save, `savegame_${mode}.dat`)).toEqual([]);
      expect([findLines(save.board.gems), canMatch(save.board.gems)]).toEqual([[], true]);
    }
  },
);

test('it has the values of a fresh game, and every other number is 0', () => {
  const { fields } = newSave({ mode: 'zen', level: 9, seed: 1 });
  const isShown = ({ name, value }) =>
    value !== 0 && !/^([a-h]\d\.|generator|musicPosition)|\.(length|save)$/.test(name);
  const timers = ['lock', 'skull', 'bomb', 'badGems', 'coal'].map((name) => [`timers.${name}.value`, -1]);
  const replays = [0, 1, 2].flatMap((nth) => [1, 2].map((field) => [`replays[${nth}].unnamed${field}`, -1]));
  expect(Object.fromEntries(fields.filter(isShown).map(({ name, value }) => [name, value]))).toEqual({
    ...{ version: 62, mode: 4, level: 9, statCount: 84, 'gameStats[36]': 9, 'turnStats[36]': 9 },
    ...{
      levelGoal: 10_000,
      'timers.levelPoints.value': 10_000,
      playSeconds: '0.000000',
      rows: 8,
      columns: 8,
    },
    ...{ multiplier: 1, unnamed6: 100, levelColor: 2, nextPieceId: 65, levelStarted: 1, 'unnamed7[4]': 3 },
    ...{ bonusLength: 4, unnamed8: 10_000, hasReplays: 1, unlockBits: 0x18, seenBits: 0x4000 },
    ...Object.fromEntries([...timers, ...replays]),
  });
  const cell = Object.fromEntries(
    fields.filter(({ name }) => name.startsWith('c3.')).map(({ name, value }) => [name.slice(3), value]),
  );
  expect(Object.entries(cell).filter(([name, value]) => value !== 0 && !/color/i.test(name))).toEqual([
    ['landed', 1],
    ['matchable', 1],
  ]);
  expect(cell.originalColor).toBe(cell.color);
});

test('a seed gives the same bytes in every release, so that two runners can race', () => {
  const digest = (seed) =>
    createHash('sha256')
      .update(newSave({ mode: 'classic', level: 3, seed }).bytes)
      .digest('hex');
  expect(digest(42).slice(0, 16)).toBe('c28accb0b5fec87a');
  expect(digest(43)).not.toBe(digest(42));
});
