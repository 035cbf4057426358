import { LIGHTNING } from '#dist/blitz/games/lightning.js';
import { OpeningRest } from '#dist/blitz/games/opening-rest.js';
import { DEAD_BOARD } from '../player/run.js';

const TURN = { avoid: [], overlap: true, still: true, room: Infinity };
const time = (row, col) => ({ row, col, kind: 'time' });

describe('choosing swaps', () => {
  /** It has a move in the first row, and one in the last. */
  const rows = DEAD_BOARD.with(0, 'RRGRBPWO').with(7, 'RORWWGWB');
  const rowsPlayed = (specials, room) =>
    LIGHTNING.createTactics({})
      .choose({ rows, specials }, { ...TURN, room })
      .map(({ swap }) => swap.from.row);

  test('swaps that do not touch are made at once, from the top down', () => {
    expect(rowsPlayed([], Infinity)).toEqual([0, 7]);
  });

  test('a time gem comes first', () => {
    expect(rowsPlayed([time(0, 0)], 1)).toEqual([0]);
    expect(rowsPlayed([time(7, 3)], 1)).toEqual([7]);
  });
});

describe('the opening rest', () => {
  const [first, second] = [time(1, 1), time(6, 6)];
  const BUSY = DEAD_BOARD.with(3, '????????');

  function show(rounds, seconds, specials, rows = DEAD_BOARD) {
    const view = { board: { rows, specials }, cells: Array(64).fill({ seconds: 5 }) };
    for (let ms = 0; ms < 1000 * seconds; ms += 50) rounds.follow(view, 50);
    return rounds.isResting;
  }

  /** A fresh game in which two time gems have dropped. */
  function begin(runSeconds, opening = []) {
    const rounds = new OpeningRest(runSeconds);
    show(rounds, 1, opening);
    expect(show(rounds, 2, [first, second])).toBe(false);
    return rounds;
  }

  test('it rests once a time gem is taken and another is in view, until that one turns', () => {
    const rounds = begin(180);
    expect(show(rounds, 60, [second])).toBe(true);
    expect(show(rounds, 0.1, [{ ...second, kind: 'flame' }])).toBe(false);
    expect(show(rounds, 2, [first])).toBe(false);
  });

  test('it rests in no later round', () => {
    const rounds = begin(400);
    show(rounds, 60, [second]);
    show(rounds, 0.1, [{ ...second, kind: 'flame' }]);
    show(rounds, 2, [first, second]);
    expect(show(rounds, 2, [first])).toBe(false);
  });

  test('a gem that reads as a time gem for a moment banks nothing', () => {
    const rounds = new OpeningRest(180);
    show(rounds, 1, []);
    show(rounds, 0.3, [time(4, 3)]);
    expect(show(rounds, 2, [first])).toBe(false);
  });

  test('it never rests in a game that was under way', () => {
    expect(show(begin(180, [{ ...first, kind: 'flame' }]), 5, [second])).toBe(false);
  });

  test('a round that ends early ends the rest for good', () => {
    const rounds = begin(180);
    expect(show(rounds, 10, [second])).toBe(true);
    show(rounds, 1, []);
    expect(show(rounds, 2, [first])).toBe(false);
  });

  test('a time gem that was only hidden was not taken', () => {
    const rounds = begin(180);
    expect(show(rounds, 1, [second], BUSY)).toBe(true);
    expect(show(rounds, 0.1, [time(1, 1), second])).toBe(false);
  });

  test('time that was banked before a round could have ended unseen is not rested on', () => {
    const rounds = begin(400);
    show(rounds, 61, [], BUSY);
    show(rounds, 0.1, []);
    expect(show(rounds, 2, [time(4, 3)], BUSY)).toBe(false);
  });

  test.each([undefined, 60, 600])('a run of %s seconds never rests', (seconds) => {
    expect(show(begin(seconds), 5, [second])).toBe(false);
  });
});
