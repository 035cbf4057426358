import { fillNext, seedNext, setNextColor } from '#dist/twist/edit/rig-generator.js';
import { peekDraws, seedGenerator } from '#dist/twist/format/generator.js';
import { parseSave } from '#dist/twist/format/save.js';
import { comingRuns } from '#dist/twist/format/runs.js';
import { makeSave } from '../../rigs/saves.js';

const save = parseSave(makeSave());
const masked = (outputs) => outputs.map((output) => output & 0x7fffffff);

test('the draws are the published MT19937 outputs, less the top bit', () => {
  const draws = peekDraws(seedGenerator(5489), 10_000);
  expect(draws.slice(0, 4)).toEqual(masked([3499211612, 581869302, 3890346734, 3586334585]));
  // The value that the C++ standard requires of std::mt19937.
  expect(draws.slice(-1)).toEqual(masked([4123659995]));
});

test('a seed is repeatable from any state', () => {
  const other = setNextColor(save, 3);
  expect(seedNext(other, 5489).next).toMatchObject({
    index: 624,
    draws: peekDraws(seedGenerator(5489), 24),
  });
});

test.each([0, 1, 2, 3, 4, 5, 6])('colour %i can be made the next 624 draws', (color) => {
  const draws = peekDraws(setNextColor(save, color).next, 700);
  expect(new Set(draws.slice(0, 624).map((draw) => draw % 7))).toEqual(new Set([color]));
  expect(new Set(draws.slice(624).map((draw) => draw % 7)).size).toBe(7);
});

test("the runs after a fill are counted from the save's index", () => {
  const { next } = fillNext(save, 0x01);
  expect(comingRuns({ ...next, index: 376 }).slice(0, 3)).toEqual([
    { color: 'yellow', draws: 248 },
    { color: 'white', draws: 227 },
    { color: 'yellow', draws: 227 },
  ]);
  expect(comingRuns({ ...next, index: 623 })[0]).toEqual({ color: 'yellow', draws: 1 });
  expect(comingRuns({ ...next, index: 624 })[0]).toEqual({ color: 'white', draws: 227 });
  expect(comingRuns(save.next)).toEqual([]);
});
