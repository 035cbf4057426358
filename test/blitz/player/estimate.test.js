import { Estimate } from '#dist/blitz/player/seeing/estimate.js';

const ALL_AT_REST = new Array(64).fill(true);

function show(estimate, ms, specials = [], { doubt, playable = ALL_AT_REST } = {}) {
  const cells = ALL_AT_REST.map((_, cell) => specials.find(({ row, col }) => row * 8 + col === cell) ?? {});
  const sight = { board: { specials }, cells, doubt };
  estimate.follow(sight, playable, ms);
  return sight;
}

const multiplierAt = (row, col) => [{ row, col, kind: 'multiplier' }];

test('the clock stops while the board is dimmed', () => {
  const estimate = new Estimate(true);
  show(estimate, 10_000);
  show(estimate, 1500, [], { doubt: 'dimmed' });
  expect(estimate.standing).toEqual({ multiplier: 1, secondsLeft: 50 });
});

test('a multiplier gem counts when it is gone from a column at rest, not when it falls or is swapped', () => {
  const estimate = new Estimate(true);
  show(estimate, 100, multiplierAt(2, 3));
  show(estimate, 100, [], { playable: ALL_AT_REST.map((_, cell) => cell % 8 !== 3) });
  const sight = show(estimate, 100, multiplierAt(5, 3));
  estimate.noteSwap({ from: { row: 5, col: 4 }, to: { row: 5, col: 3 } }, sight);
  show(estimate, 100, multiplierAt(5, 4));
  expect(estimate.standing.multiplier).toBe(1);
  show(estimate, 100);
  expect(estimate.standing.multiplier).toBe(2);
});

test.each([
  ['a board that was already there', false, 10, []],
  [
    'a board with earned specials',
    true,
    10,
    [
      { row: 1, col: 1, kind: 'star' },
      { row: 2, col: 2, kind: 'flame' },
    ],
  ],
  ['a game that outlasts the clock', true, 70_000, []],
])('nothing is estimated for %s', (_, fromStart, ms, specials) => {
  const estimate = new Estimate(fromStart);
  show(estimate, ms, specials);
  expect(estimate.standing).toEqual({});
});
