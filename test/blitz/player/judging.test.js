import { BEJEWELED_3_TIMINGS } from '#dist/blitz/games/bejeweled3.js';
import { PendingSwaps } from '#dist/blitz/player/acting/pending-swaps.js';
import { RefusedSwaps } from '#dist/blitz/player/acting/refused-swaps.js';
import { extendHistory, UNSEEN } from '#dist/blitz/player/seeing/cell-history.js';
import { DEAD_BOARD } from './run.js';

/** Swapping c1 and d1 lines up three reds. */
const board = { rows: DEAD_BOARD.with(0, 'RRYRBPWR'), specials: [] };
const swap = { from: { row: 0, col: 2 }, to: { row: 0, col: 3 } };

/** Shows a1 to d1 as each step says, for its milliseconds, and gives the swap as judged. */
function judge(frameMs, steps, { falling = 0 } = {}) {
  const pending = new PendingSwaps(() => BEJEWELED_3_TIMINGS);
  let cells = Array(64).fill(UNSEEN);
  const see = (top) => {
    cells = [...(top + board.rows.join('').slice(4))].map((letter, cell) => {
      const glimpse = /[A-Z]/.test(letter) ? { letter, x: 0, y: cell < 4 ? falling : 0 } : undefined;
      return extendHistory(
        cells[cell],
        { letter, glimpse, confidence: cell === 1 ? 0.9 : 1 },
        false,
        frameMs,
      );
    });
    return { cells, frameMs, elapsedMs: frameMs };
  };
  pending.add({ swap, disturbed: [] }, board, see('RRYR'), 0);
  for (const [top, ms] of steps) {
    for (let shown = 0; shown < ms; shown += frameMs) {
      const [judged] = pending.judge(see(top)).judged;
      if (judged) return judged;
    }
  }
}

// prettier-ignore
const BOUNCE = [['RR??', 250], ['RRRY', 350], ['RR??', 300], ['RRYR', 900]];

describe.each([17, 83])('at %i ms a frame', (frameMs) => {
  // prettier-ignore
  test.each([
    ['took', 'a line that vanishes', [['RR??', 250], ['RRRY', 150], ['???Y', 200], ['...Y', 200]]],
    ['took', 'a line that is lost in fire', [['RR??', 250], ['????', 2000]]],
    ['took', 'like gems that land where the pair was', [['RR??', 150], ['RRRY', 100], ['????', 500], ['??YR', 900]]],
    ['took', 'the same after a gem showed through a blast', [['RR??', 150], ['RRRY', 100], ['????', 200], ['??R?', 100], ['????', 200], ['??YR', 900]]],
    ['bounced', 'a pair that lingers and comes back', BOUNCE],
    ['bounced', 'a pair that comes back after a cascade took its line', [['RR??', 250], ['??RY', 350], ['..??', 300], ['..YR', 300]]],
    ['ignored', 'a pair that never moves', [['RRYR', 900]]],
    ['ignored', 'one gem that spins, selected', [['RR?R', 900]]],
  ])('a swap %s, by %s', (verdict, _, steps) => {
    expect(judge(frameMs, steps).verdict).toBe(verdict);
  });

  test('new gems that fall through in the same colours are no bounce', () => {
    // prettier-ignore
    const steps = [['RR??', 250], ['????', 400], ['??YR', 100], ['????', 1500]];
    expect(judge(frameMs, steps, { falling: -0.15 }).verdict).toBe('took');
  });
});

test('a swap that bounces twice marks its least sure gem as misread, until that gem goes', () => {
  const [refused, bounced] = [new RefusedSwaps(), judge(17, BOUNCE)];
  const { cells } = bounced.sight;
  refused.add(bounced, 0, false);
  expect(refused.misreadCells(cells)).toEqual([]);
  refused.add(bounced, 2000, false);
  expect(refused.misreadCells(cells)).toEqual([1]);
  expect(refused.misreadCells(cells.with(1, { letter: 'G', sameFor: 600 }))).toEqual([]);
});
