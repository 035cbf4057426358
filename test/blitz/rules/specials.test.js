import { gemsOf } from '#dist/blitz/rules/gems.js';
import { matchLines } from '#dist/blitz/rules/matches.js';
import { isInputBlocked } from '#dist/blitz/rules/swaps.js';
import {
  gameFrom,
  gemAt,
  happens,
  playFirstWave,
  pointsIn,
  specialsMadeIn,
  swap,
  tickFor,
  tickUntil,
} from './boards.js';

describe('making specials', () => {
  test.each([
    ['four make a flame on the gem that moved', ['RR-R', '--R'], 'c2', 'c1', ['flame c1']],
    ['five make a hypercube', ['RR-RR', '--R'], 'c2', 'c1', ['hypercube c1']],
    ['an L makes a star at the crossing', ['R-RR', '-R', '-R'], 'a1', 'b1', ['star b1']],
    [
      'a cross with an arm of four makes a flame too',
      ['--R', 'RR-R', '--R', '--R'],
      'c1',
      'c2',
      ['star c2', 'flame b2'],
    ],
    [
      'a cross with an arm of five makes a hypercube too',
      ['--R', 'RR-RR', '--R', '--R'],
      'c1',
      'c2',
      ['star c2', 'hypercube b2'],
    ],
    ['a flame is not made of a flame', ['RR-R', '--Rf'], 'c2', 'c1', ['flame b1']],
    ['a star is not lowered to a hypercube', ['RR-RR', '--Rs'], 'c2', 'c1', ['hypercube b1']],
    ['a flame is raised to a hypercube', ['RR-RR', '--Rf'], 'c2', 'c1', ['hypercube c1']],
  ])('%s', (_, sketch, from, to, made) => {
    expect(specialsMadeIn(playFirstWave(gameFrom(...sketch), from, to))).toEqual(made);
  });

  test('with no gem that moved last, it appears toward the middle', () => {
    const game = gameFrom('RRRRR');
    matchLines(game);
    expect(specialsMadeIn(game)).toEqual(['hypercube c1']);
  });

  test('a line makes one star at most', () => {
    const game = gameFrom('RRR', 'RRR', 'RRR');
    matchLines(game);
    expect(specialsMadeIn(game)).toEqual(['star a1', 'star b2', 'star c3']);
  });

  test('a multiplier gem that becomes a flame is still taken', () => {
    const game = playFirstWave(gameFrom('RR-R', '--Rm'), 'c2', 'c1');
    expect([game.multiplier, gemAt(game, 'c1').kind]).toEqual([2, 'flame']);
  });

  test.each([
    ['survives a blast in its first 25 ticks', 24, 'resting'],
    ['does not survive a later one', 25, 'lit'],
  ])('a new special %s', (_, wait, state) => {
    // The second swap matches the flame at d8, next to the new one at c7. Both swaps take 20 ticks.
    const game = gameFrom('', '', '', '', '', '--R', 'RR-R-W', '--- Wf W');
    swap(game, 'c6', 'c7');
    tickFor(game, wait);
    swap(game, 'f7', 'f8');
    tickUntil(game, happens('flame'));
    expect(gemAt(game, 'c7')).toMatchObject({ kind: 'flame', state });
  });
});

describe('a flame', () => {
  test('clears its 3×3, and does not block input', () => {
    const game = gameFrom('', 'R Rf - R');
    swap(game, 'd2', 'c2');
    tickUntil(game, happens('flame'));
    const going = gemsOf(game).filter(({ state }) => state === 'vanishing');
    expect(going.map(({ row, col }) => row * 8 + col)).toEqual([0, 1, 2, 8, 9, 10, 16, 17, 18]);
    expect(isInputBlocked(game)).toBe(false);
  });

  test('goes off 15 ticks after a blast hits it', () => {
    const game = gameFrom('', 'R Rf - R', '- Wf');
    swap(game, 'd2', 'c2');
    tickUntil(game, happens('flame'));
    expect(tickUntil(game, happens('flame')).ticks).toBe(15);
  });
});

describe('a star', () => {
  test.each([
    ['a corner', ['Rs R - R'], 'd1', 'c1', 150],
    ['the middle', ['', '', '', '- - R Rs - R'], 'f4', 'e4', 120],
  ])('in %s blocks input and stops the clock', (_, sketch, from, to, blocked) => {
    const game = gameFrom(...sketch);
    swap(game, from, to);
    tickUntil(game, happens('star'));
    const { ticksLeft } = game;
    expect(swap(game, 'g8', 'h8')).toBe('not-taken');
    expect(tickUntil(game, () => !isInputBlocked(game)).ticks).toBe(blocked);
    expect(game.ticksLeft).toBe(ticksLeft);
  });

  test('goes off when a blast hits it', () => {
    const game = playFirstWave(gameFrom('', 'R Rf - R', '- Ws'), 'd2', 'c2');
    expect(pointsIn(game)).toEqual(['line 250', 'flame 800', 'star 3750']);
  });

  test('takes a multiplier gem in its way', () => {
    expect(playFirstWave(gameFrom('R Rs - R - - - Wm'), 'd1', 'c1').multiplier).toBe(2);
  });
});

describe('a hypercube', () => {
  test('matches nothing, not even others', () => {
    const game = gameFrom('WHW', 'HHH');
    matchLines(game);
    expect(game.score).toBe(0);
  });

  test('removes the colour that it is swapped with, and blocks input for 92 ticks and 10 a gem', () => {
    const game = gameFrom('HR', '---R', '------R');
    swap(game, 'b1', 'a1');
    tickUntil(game, happens('hypercube'));
    expect(gemsOf(game).filter(({ color, state }) => color === 'R' && state === 'vanishing')).toHaveLength(3);
    expect(game.blockedTicks).toBe(122);
  });

  test('sets off the specials of that colour', () => {
    const game = playFirstWave(gameFrom('HR', '', '--- Rf'), 'a1', 'b1');
    expect(pointsIn(game)).toEqual(['hypercube 750', 'flame 800']);
  });

  test('hit by a blast, removes the colour of the gem that blew up', () => {
    const game = playFirstWave(gameFrom('', 'R Rf - R', '-H', '', '-----R-R', '---W'), 'd2', 'c2');
    expect(pointsIn(game)).toEqual(['line 250', 'flame 800', 'hypercube 750']);
    expect(gemAt(game, 'd6').color).toBe('W');
  });

  test('swapped with another, clears the board', () => {
    const game = gameFrom('HH');
    const before = new Set(game.cells);
    playFirstWave(game, 'a1', 'b1');
    expect(pointsIn(game)).toEqual(['hypercube 16000', 'hypercube 250']);
    expect(game.cells.filter((gem) => before.has(gem))).toEqual([]);
  });
});

describe('the Last Hurrah', () => {
  const finish = (...sketch) => {
    const game = Object.assign(gameFrom(...sketch), { ticksLeft: 1, multiplier: 2 });
    return { game, ...tickUntil(game, ({ phase }) => phase === 'over') };
  };

  test('sets off every special in reading order, at the final multiplier', () => {
    const played = finish('Rf', '', '', '', '', '', '', '------- Ws');
    expect(
      pointsIn(played)
        .filter((text) => !text.startsWith('line'))
        .slice(0, 2),
    ).toEqual(['flame 600', 'star 7500']);
    expect(gemsOf(played.game).filter(({ kind }) => kind !== 'plain')).toEqual([]);
  });

  test('counts no more multipliers, and takes no swap', () => {
    const { game } = finish('Rf Wm');
    expect(game.multiplier).toBe(2);
    expect(swap(game, 'g8', 'h8')).toBe('not-taken');
  });
});
