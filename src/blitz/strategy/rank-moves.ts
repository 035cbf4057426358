import { type Board, indexOf, type Move } from '../board.js';
import { searchBeam } from './beam.js';
import { checkBoard, checkOptions, type StrategyOptions } from './check-input.js';
import { NO_REFILLS } from './core/play.js';
import { positionOf, swapOfCode } from './core/position.js';
import { sampledRefills } from './core/refills.js';
import { listSwaps, MOST_SWAPS, scan } from './core/scan.js';
import { outlookOf } from './value.js';
import { WEIGHTS } from './weights.js';

export const X = { depth: 4, samples: 0, sdepth: 2, share: 0.5, mix: 0.5 };
/**
 * Every legal move, best first. The same input always gives the same ranking.
 * A `?` or `.` cell is never swapped, nor counted in a line.
 */
export function rankMoves(board: Board, options?: StrategyOptions): Move[] {
  const position = positionOf(checkBoard(board));
  const { multiplier, secondsLeft, effort } = checkOptions(options);
  const outlook = outlookOf(position, multiplier, secondsLeft, WEIGHTS);
  scan(position);
  const codes = new Uint8Array(MOST_SWAPS);
  const swaps = codes.subarray(0, listSwaps(position, codes));
  const values = new Float64Array(swaps.length);
  const totals = new Float64Array(swaps.length);
  const share = X.samples ? X.share : 0,
    mix = X.samples ? X.mix : 0;
  searchBeam(
    position,
    outlook,
    { swaps, refills: NO_REFILLS, depth: X.depth, effort: effort * (1 - share) },
    values,
  );
  values.forEach((v, i) => (totals[i] += v * (1 - mix)));
  for (let sample = 0; sample < X.samples; sample++) {
    searchBeam(
      position,
      outlook,
      {
        swaps,
        refills: sampledRefills(sample),
        depth: X.sdepth,
        effort: (effort * share) / X.samples - swaps.length,
      },
      values,
    );
    values.forEach((v, i) => (totals[i] += (v * mix) / X.samples));
  }
  return [...swaps]
    .map((code, index) => ({ ...swapOfCode(code), value: Math.round(totals[index]) }))
    .sort((one, other) => other.value - one.value || indexOf(one.from) - indexOf(other.from));
}
