import { legalSwaps } from '#dist/blitz/rules/legal-swaps.js';
import { sightOf } from '#dist/blitz/rules/sight.js';
import { FakeDesktop } from '../../rigs/fake-desktop.js';
import { DEAD_BOARD, deal, duringPress, isOnCentre, run } from './run.js';

describe('how the bot plays', () => {
  test.each([1, 1.25, 1.5])('at a display scale of %d, every press lands on its cell', async (scale) => {
    const desktop = new FakeDesktop({ scale });
    const { eventsOf } = await run(desktop, { moves: 6 });
    expect(desktop.presses.every(isOnCentre)).toBe(true);
    const pressed = desktop.presses.map(({ x, y }) => ({ row: Math.floor(y), col: Math.floor(x) }));
    expect(pressed).toEqual(expect.arrayContaining(eventsOf('swap').map(({ swap }) => swap.from)));
    expect(desktop.game.tally.matched).toBeGreaterThanOrEqual(5);
  });

  test('it swaps while other gems move, and counts what the game counts', async () => {
    const desktop = new FakeDesktop();
    let overlapping = 0;
    desktop.onPress = () => (overlapping += desktop.game.cells.some((gem) => gem?.state !== 'resting'));
    const { refused } = await run(desktop, { moves: 15 });
    expect(overlapping).toBeGreaterThan(7);
    expect(desktop.game.tally.failed).toBeLessThanOrEqual(1);
    expect(refused).toBe(desktop.game.tally.failed);
  });

  test.each([
    [57, 23],
    [40, 0],
    [0, 40],
    [7, 6],
  ])('it follows a window moved by %d,%d', async (across, down) => {
    const desktop = new FakeDesktop();
    const { x, y } = desktop.board;
    duringPress(desktop, 3, () =>
      desktop.at(desktop.now + 30, () => Object.assign(desktop.board, { x: x + across, y: y + down })),
    );
    const { eventsOf, stopped } = await run(desktop, { moves: 7 });
    expect(stopped).toBe('limit');
    expect(eventsOf('moved')).toHaveLength(1);
    expect(desktop.presses.every(isOnCentre)).toBe(true);
    expect(desktop.game.tally.matched).toBeGreaterThanOrEqual(6);
  });

  test.each([true, false])(
    'it plays a hypercube that is the only move, and waits it out (dimming: %s)',
    async (dims) => {
      const desktop = Object.assign(new FakeDesktop(), { dims });
      deal(desktop, DEAD_BOARD.with(4, DEAD_BOARD[4].replace('G', 'H')));
      expect(await run(desktop, { moves: 2 })).toMatchObject({ refused: 0, stopped: 'limit' });
      expect(desktop.game.tally).toEqual({ matched: 2, failed: 0 });
    },
  );

  test('a swap that rests on a misread gem is cleared, and tried ever more rarely', async () => {
    const desktop = new FakeDesktop();
    deal(desktop, DEAD_BOARD);
    desktop.disguise = (gem) => (gem.row === 0 && gem.col === 1 ? { ...gem, color: 'Y' } : gem);
    const selections = [];
    const onEvent = ({ type }) => type === 'frame' && selections.push(desktop.controls.selected);
    const { eventsOf, refused, movesPlayed } = await run(desktop, { seconds: 8, onEvent });
    expect(refused).toBe(movesPlayed);
    expect(desktop.game.tally).toEqual({ matched: 0, failed: movesPlayed });
    expect(selections.some(Boolean)).toBe(true);
    expect(selections.at(-1)).toBeUndefined();
    const swaps = eventsOf('swap');
    const times = swaps.filter(
      ({ swap }) => swap.from.col + swap.to.col === swaps[0].swap.from.col + swaps[0].swap.to.col,
    );
    expect(times[2].ms - times[1].ms).toBeGreaterThan(1.5 * (times[1].ms - times[0].ms));
  });

  test('it slows to clicks for a game that hears no quick drag', async () => {
    const desktop = new FakeDesktop();
    desktop.controls.move = () => {};
    desktop.hears = ({ ms }) => ms - (desktop.presses.at(-1)?.ms ?? 0) >= 120;
    const { eventsOf, refused } = await run(desktop, { moves: 7 });
    expect(eventsOf('style').at(-1).style).toMatchObject({ input: 'click', overlap: false });
    expect(refused).toBeLessThanOrEqual(3);
    expect(desktop.game.tally.matched).toBe(7 - refused);
  });

  test('losing the first press to a window that takes the focus does not slow the game', async () => {
    const desktop = new FakeDesktop();
    desktop.hears = () => desktop.presses.length > 0;
    const { eventsOf, refused } = await run(desktop, { moves: 5 });
    expect(refused).toBe(1);
    expect(eventsOf('style').at(-1).style).toMatchObject({ input: 'drag', overlap: true });
  });

  test('a spell in which the game takes nothing, and does not show it, costs a few swaps and not the speed', async () => {
    const desktop = Object.assign(new FakeDesktop(), { dims: false });
    duringPress(desktop, 12, () => (desktop.game.blockedTicks = 200));
    const { eventsOf, stopped } = await run(desktop, { moves: 26 });
    expect(stopped).toBe('limit');
    expect(eventsOf('style').at(-1)?.style.overlap ?? true).toBe(true);
    expect(desktop.game.tally.matched).toBeGreaterThanOrEqual(18);
  });

  test('--input and --pace are kept', async () => {
    const desktop = new FakeDesktop();
    await run(desktop, { moves: 1, style: { input: 'click', paceMs: 300 } });
    expect(Math.round((desktop.presses[1].ms - desktop.presses[0].ms) / 10)).toBe(30);
    expect(desktop.game.tally.matched).toBe(1);
  });

  test('with no mouse it advises a legal swap, once for each board', async () => {
    const desktop = new FakeDesktop();
    desktop.mouse = undefined;
    const { eventsOf, advised, movesPlayed } = await run(desktop, { seconds: 2 });
    expect({ advised, movesPlayed }).toEqual({ advised: 1, movesPlayed: 0 });
    const { from, to } = eventsOf('advice')[0].swap;
    expect(legalSwaps(sightOf(desktop.game))).toContainEqual({ from, to });
  });
});
