import { addFrame, NO_HISTORY } from '#dist/bot/seeing/board-history.js';
import { bombsOn, recallCounters, turnBombs } from '#dist/twist/screen/counters.js';
import { TWIST } from '#dist/twist/screen/twist-game.js';
import { median } from '#dist/vision/median.js';
import { DEAD_BOARD, run } from '../../bot/run.js';
import { FakeTwist } from '../../rigs/fake-twist.js';

const play = (game, options) => run(game, { games: [TWIST], ...options });
const CLEAN = { wrongBlock: 0, covered: 0, offCorner: 0, bounced: 0 };

describe('the bot in Twist', () => {
  test.each([1, 2])(
    'twists as soon as the board rests, and only where it means to (game %i)',
    async (seed) => {
      const game = new FakeTwist(seed);
      const { stopped, taken, refused } = await play(game, { moves: 25 });
      expect({ stopped, refused, ...game.tally }).toMatchObject({ stopped: 'limit', refused: 0, ...CLEAN });
      expect(taken).toBe(game.twists.length);
      expect(taken).toBeGreaterThanOrEqual(22);
      expect(game.twists.filter(({ matched }) => matched).length).toBeGreaterThan(0.7 * taken);
      expect(median(game.twists.map(({ waitedMs }) => waitedMs))).toBeLessThanOrEqual(150);
    },
  );

  test('defuses one bomb after another', async () => {
    const game = new FakeTwist(3);
    let dealt = 0;
    game.onRest = () => {
      if (game.pieces.some(({ counter }) => counter !== undefined)) return;
      game.pieces[dealt++ % 8].counter = 8;
    };
    await play(game, { moves: 40 });
    expect(game.hasBombGoneOff).toBe(false);
    expect(dealt).toBeGreaterThan(4);
  });

  test('lets the sparks clear before it twists, but only while a bomb has few moves left', async () => {
    const game = Object.assign(new FakeTwist(12), { hasSparks: true });
    game.onRest = () => {
      if (game.twists.length % 6 === 0) game.nextCounter = 5;
    };
    const sawFlames = { urgent: [], calm: [] };
    const onEvent = ({ type, move }) => {
      if (type !== 'move') return;
      const kinds = move.board.marks?.map(({ kind }) => kind) ?? [];
      sawFlames[kinds.includes('bomb') ? 'urgent' : 'calm'].push(kinds.includes('flame'));
    };
    await play(game, { moves: 30, onEvent });
    expect(new Set(sawFlames.urgent)).toEqual(new Set([false]));
    expect(sawFlames.calm).toContain(true);
  });

  test('presses nothing from the twist that spends a bomb until the wheel has gone, and then plays on', async () => {
    const game = new FakeTwist(4);
    // No twist can reach this bomb.
    for (const cell of [48, 49, 57]) game.pieces[cell].lock = 'closed';
    Object.assign(game.pieces[56], { color: 'W', counter: 8 });
    ['R', 'G', 'B'].forEach((color, nth) => (game.pieces[[48, 49, 57][nth]].color = color));
    let atBlast;
    const onEvent = ({ type }) => {
      if (type === 'move' && game.hasBombGoneOff && !atBlast?.isOver) throw new Error('it pressed');
      if (game.hasBombGoneOff) atBlast ??= { ms: game.now, twists: game.twists.length };
      if (!atBlast || atBlast.isOver || game.now < atBlast.ms + 12_000) return;
      game.pieces.forEach((piece) => delete piece.counter);
      [game.isCovered, atBlast.isOver] = [false, true];
    };
    const { stopped } = await play(game, { moves: 16, onEvent });
    expect({ stopped, ...game.tally }).toMatchObject({ stopped: 'limit', ...CLEAN });
    expect(game.twists.length).toBeGreaterThan(atBlast.twists + 3);
  });

  test('presses nothing on a dialog that opens as the board rests, and stops if it stays', async () => {
    const game = new FakeTwist(5);
    game.onRest = () => (game.isCovered = game.twists.length === 10);
    const { stopped } = await play(game);
    expect({ stopped, ...game.tally }).toMatchObject({ stopped: 'board-gone', ...CLEAN });
    expect(game.twists).toHaveLength(10);
  });

  test('keeps to its twist through a pause that the game does not show', async () => {
    const game = new FakeTwist(6);
    let wakesAt = Infinity;
    game.onRest = () => {
      if (game.twists.length === 10) [game.isDeaf, wakesAt] = [true, game.now + 2000];
    };
    const tried = new Set();
    const onEvent = ({ type, move }) => {
      if (type === 'move' && game.isDeaf) tried.add(move.cells[0]);
      game.isDeaf &&= game.now < wakesAt;
    };
    const { stopped, refused } = await play(game, { moves: 28, onEvent });
    expect({ stopped, refused }).toEqual({ stopped: 'limit', refused: 0 });
    expect([...tried]).toEqual([game.twists[10].corner]);
  });

  test('gives up a block that bounces, as one with a lock that it cannot see does', async () => {
    const game = new FakeTwist(7);
    const { press } = game.mouse;
    game.mouse.press = () => {
      const hasLock = game.pieces.some(({ unseen }) => unseen);
      if (game.twists.length === 8 && !hasLock) game.pieces[game.cornerUnderPointer()].unseen = true;
      return press();
    };
    const { stopped } = await play(game, { moves: 30 });
    expect(stopped).toBe('limit');
    expect(game.tally.bounced).toBeGreaterThan(0);
    expect(game.twists.length).toBeGreaterThan(12);
  });

  test('plays on where the ring hides a gem under it', async () => {
    const game = Object.assign(new FakeTwist(11), { hasGlare: true });
    expect((await play(game, { moves: 8 })).stopped).toBe('limit');
    expect(game.twists).toHaveLength(8);
  });

  test('waits out the countdown of a game that it sees begin', async () => {
    const game = Object.assign(new FakeTwist(10), { isCovered: true, isDeaf: true });
    const onEvent = () => Object.assign(game, { isCovered: game.now < 300, isDeaf: game.now < 6000 });
    const { stopped, refused } = await play(game, { moves: 12, onEvent });
    expect({ stopped, refused }).toEqual({ stopped: 'limit', refused: 0 });
    expect(game.twists.length).toBeGreaterThan(3);
  });

  test('gives up on a picture of Twist after a few clicks', async () => {
    const game = Object.assign(new FakeTwist(8), { isDeaf: true });
    const { stopped, movesPlayed } = await play(game);
    expect(stopped).toBe('stuck');
    expect(movesPlayed).toBeLessThanOrEqual(4);
  });

  test('with no mouse, advises once for each board', async () => {
    const game = new FakeTwist(9);
    const onEvent = ({ type, move }) => type === 'advice' && game.twist(move.cells[0]);
    const { advised } = await play({ eyes: game.eyes, clock: game.clock }, { moves: 6, onEvent });
    expect(advised).toBe(6);
    expect(game.twists.filter(({ matched }) => matched).length).toBeGreaterThanOrEqual(4);
  });
});

describe('a counter', () => {
  /** Red bombs down the first column. */
  const boardWith = (...counters) => ({
    rows: DEAD_BOARD.map((letters) => `RR${letters.slice(2)}`),
    specials: [],
    marks: counters.map((counter, row) => ({ row, col: 0, kind: 'bomb', counter })),
  });
  const countersOn = ({ marks }) => marks.map(({ counter }) => counter);

  const recall = (shown, before, isSteady, twist) =>
    countersOn(recallCounters(shown, turnBombs(before, twist), () => isSteady));

  test.each([
    ['that is out of view is one less than before', [7], [undefined], [6]],
    ['that is as counted is believed at once', [7], [6], [6]],
    ['that is not as counted is not believed', [3], [11], [2]],
    ['that is new is believed at once', [], [3], [3]],
    ['that is new and out of view is unknown', [], [undefined], [undefined]],
    ['that could be either of two is the lower', [4, 9], [undefined, undefined], [3, 3]],
    ['is not mixed up with its neighbour', [5, 4], [4, 3], [4, 3]],
  ])('%s', (_, before, shown, expected) => {
    expect(recall(boardWith(...shown), bombsOn(boardWith(...before)), false)).toEqual(expected);
  });

  test.each([16, 7, 2])('that stays at %i is believed, whatever was counted', (shown) => {
    expect(recall(boardWith(shown), bombsOn(boardWith(7)), true)).toEqual([shown]);
  });

  /** Gives a function that shows the bot one more frame, with `changes` by cell, and gives the twist that it makes. */
  function watch() {
    const [memory, { pieces }] = [TWIST.start(), new FakeTwist(1)];
    let [history, at] = [NO_HISTORY, 0];
    return (changes) => {
      const cells = pieces.map(({ color }, cell) => ({ letter: color, ...changes[cell] }));
      history = addFrame(history, { at: (at += 30), art: 'twist', cells, changed: [], brightness: 230 });
      return TWIST.choose(memory, history.board, { history, pending: 0, avoid: [] })[0];
    };
  }
  const bomb = (counter) => ({ mark: { kind: 'bomb', counter } });
  /** The first twist in three seconds. */
  function firstTwist(look, changesAt) {
    for (let frame = 0; frame < 100; frame++) {
      const twist = look(changesAt(frame));
      if (twist) return { ...twist, frame };
    }
  }

  test('of a new bomb is waited for, if a score hides that bomb just as the board rests', () => {
    const look = watch();
    look({ 3: bomb(15), 60: { letter: '?' } });
    expect(look({})).toBeUndefined();
    expect(countersOn(look({ 3: bomb(15) }).board)).toEqual([15]);
  });

  test('of a bomb that reads as plain as it lands is not lost', () => {
    const look = watch();
    firstTwist(look, () => ({ 3: { letter: 'P', ...bomb(3) } }));
    const fallen = (frame) => ({
      11: { letter: 'P', ...(frame > 2 && bomb()) },
      62: { letter: 'C' },
      63: { letter: 'C' },
    });
    expect(countersOn(firstTwist(look, fallen).board)).toEqual([2]);
  });

  test('that still shows its old number after a twist is not believed', () => {
    const look = watch();
    for (let frame = 0; frame < 30; frame++) look({ 3: bomb(15) });
    const turned = (frame) => ({ 3: bomb(frame < 6 ? 15 : 14), 62: { letter: 'C' }, 63: { letter: 'C' } });
    expect(countersOn(firstTwist(look, turned).board)).toEqual([14]);
  });

  test('keeps its count against a number that never holds still', () => {
    const look = watch();
    firstTwist(look, () => ({ 3: bomb(2) }));
    expect(countersOn(firstTwist(look, (frame) => ({ 3: bomb(7 + (frame % 2)) })).board)).toEqual([2]);
  });

  test('that is low does not keep the bot waiting for a cell that flickers', () => {
    const twist = firstTwist(watch(), (frame) => ({ 3: bomb(4), 63: { letter: 'RW'[frame % 2] } }));
    expect(twist.frame).toBeLessThan(90);
  });

  test('follows its bomb round the block, and is not mixed up with one beside it', () => {
    const bombs = [15, 2].map((counter, col) => ({ row: 0, col, letter: 'R', counter }));
    const seen = { ...boardWith(), marks: [{ row: 0, col: 1, kind: 'bomb' }] };
    expect(recall(seen, bombs, false, { row: 0, col: 0 })).toEqual([14]);
  });

  test.each([11, 1, 2, 'plain', 'flame'])(
    'is right at every twist, although it reads as %s while it slides in',
    async (misreadAs) => {
      const game = Object.assign(new FakeTwist(1), { misreadAs });
      game.onRest = () => {
        if (game.pieces.every(({ counter }) => counter === undefined)) game.nextCounter = 6;
      };
      const [believed, real] = [[], []];
      const choose = (...given) => {
        const moves = TWIST.choose(...given);
        for (const { board } of moves) {
          believed.push(...bombsOn(board).map(({ counter }) => counter));
          real.push(...game.pieces.flatMap(({ counter }) => counter ?? []));
        }
        return moves;
      };
      await play(game, { moves: 30, games: [{ ...TWIST, choose }] });
      expect(real.length).toBeGreaterThan(8);
      expect(believed).toEqual(real);
    },
  );
});
