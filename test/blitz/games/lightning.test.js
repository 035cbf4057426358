import { LIGHTNING } from '#dist/blitz/games/lightning.js';
import { RoundPacing } from '#dist/blitz/games/round-pacing.js';
import { UNTOLD } from '#dist/blitz/games/untold.js';
import { readFrameRed } from '#dist/blitz/vision/frame-red.js';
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

test('before the game is told, a time gem is left to stand, but not for ever', () => {
  const tactics = UNTOLD.createTactics({});
  const board = { rows: DEAD_BOARD.with(0, 'RRGRBPWO'), specials: [time(5, 5)] };
  const swapsAfter = (ms) => {
    for (let shown = 0; shown < ms; shown += 50) tactics.follow({ board, cells: [] }, 50);
    return tactics.choose(board, TURN).length;
  };
  expect([swapsAfter(50), swapsAfter(2000), swapsAfter(3000)]).toEqual([0, 0, 1]);
});

describe('pacing the rounds', () => {
  const [first, second] = [time(1, 1), time(6, 6)];
  const CALM_RED = 67;

  /** Shows a board to anything that follows one. With `warns`, the frame pulses as the game's does. */
  function show(follower, seconds, specials, { warns = false, doubt, red = CALM_RED } = {}) {
    const view = { board: { rows: DEAD_BOARD, specials }, cells: Array(64).fill({ seconds: 5 }), doubt };
    for (let ms = 0; ms < 1000 * seconds; ms += 50)
      follower.follow({ ...view, frameRed: red + (warns ? 20 + 20 * Math.sin(0.009 * ms) : 0) }, 50);
    return follower.pace;
  }

  /** A fresh game in which a time gem was taken. */
  function begin(follower = new RoundPacing(180), opening = []) {
    show(follower, 1, opening);
    show(follower, 2, [first]);
    show(follower, 1, []);
    return follower;
  }

  /** From there through rounds in which the warning came and went. */
  function playRounds(count, follower = begin()) {
    show(follower, 58, []);
    for (let round = 0; round < count; round++) {
      show(follower, 2, [], { warns: true });
      show(follower, 2, []);
    }
    return follower;
  }

  test('it creeps until a time gem is taken, and rests until the next round warns of its empty bank', () => {
    expect(show(new RoundPacing(180), 1, [])).toBe('creep');
    const pacing = begin();
    expect(show(pacing, 58, [second])).toBe('rest');
    expect(show(pacing, 0.1, [], { warns: true })).toBe('hunt');
  });

  test('the end of a warning shows that a time gem was taken, and it coasts until the next', () => {
    const pacing = playRounds(1);
    expect(show(pacing, 30, [])).toBe('coast');
    expect(show(pacing, 0.1, [], { warns: true })).toBe('hunt');
  });

  test('a late round wants a second time gem', () => {
    const pacing = playRounds(4);
    expect(show(pacing, 1, [first])).toBe('hunt');
    expect(show(pacing, 1, [])).toBe('coast');
  });

  test('it never holds back while the game warns, whatever it has counted', () => {
    const pacing = begin();
    show(pacing, 45, []);
    show(pacing, 1, [first, second], { warns: true });
    for (let nth = 0; nth < 5; nth++) expect(show(pacing, 1.4, [], { warns: true })).toBe('hunt');
  });

  test.each([
    ['a dim board', { doubt: 'dimmed' }],
    ['a dark frame', { red: CALM_RED - 30 }],
    ['a faint pulse', { red: CALM_RED + 5 }],
  ])('%s does not end the warning', (_, look) => {
    const pacing = playRounds(0);
    show(pacing, 0.2, [], { warns: true });
    show(pacing, 0.5, []);
    show(pacing, 3, [], look);
    expect(show(pacing, 0.5, [])).toBe('hunt');
  });

  test('a game that never warns is played in full from its second round', () => {
    expect(show(begin(), 62, [])).toBe('full');
  });

  test('so is the end of a run', () => {
    expect(show(playRounds(1, begin(new RoundPacing(120))), 20, [])).toBe('full');
  });

  test('a gem that reads as a time gem for a moment banks nothing', () => {
    const pacing = new RoundPacing(180);
    show(pacing, 1, []);
    show(pacing, 0.15, [first]);
    expect(show(pacing, 2, [])).toBe('creep');
  });

  test('a time gem that was only hidden was not taken', () => {
    expect(show(begin(), 0.1, [first])).toBe('creep');
  });

  test('a new one in the place of one long gone is another', () => {
    const pacing = begin();
    show(pacing, 2, []);
    expect(show(pacing, 1, [first])).toBe('rest');
  });

  test('it never holds back in a game that was under way', () => {
    expect(begin(new RoundPacing(180), [{ ...first, kind: 'flame' }]).pace).toBe('full');
  });

  test.each([undefined, 60, 600])('nor in a run of %s seconds', (seconds) => {
    expect(begin(new RoundPacing(seconds)).pace).toBe('full');
  });

  test('it coasts on one swap at a time that spares the time gems, until there is no other for long', () => {
    const tactics = playRounds(1, begin(LIGHTNING.createTactics({ seconds: 180 })));
    const rowsPlayed = (rows, specials) =>
      tactics.choose({ rows, specials }, TURN).map(({ swap }) => swap.from.row);
    const top = DEAD_BOARD.with(0, 'RRGRBPWO');
    const both = top.with(7, 'RORWWGWB');
    expect(rowsPlayed(both, [time(0, 0)])).toEqual([7]);
    expect(rowsPlayed(both, [])).toEqual([]);
    show(tactics, 1, []);
    expect(rowsPlayed(top, [time(0, 0)])).toEqual([]);
    show(tactics, 5.5, []);
    expect(rowsPlayed(top, [time(0, 0)])).toEqual([0]);
  });
});

test('the red of the frame over a board is read past a spark', () => {
  const [width, height] = [400, 420];
  const data = Uint8Array.from({ length: 4 * width * height }, (_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor(at / 4 / width)];
    return (y >= 20 ? [0, 90, 0, 255] : x < 100 ? [255, 0, 0, 255] : [140, 60, 30, 255])[at % 4];
  });
  expect(readFrameRed({ width, height, data }, { x: 0, y: 20, width, height: 400 })).toBe(80);
});
