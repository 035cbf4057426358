import { type Board, indexOf, type Move } from '../board.js';
import { searchBeam } from './beam.js';
import { checkBoard, checkOptions, type StrategyOptions } from './check-input.js';
import { NO_REFILLS } from './core/play.js';
import { positionOf, swapOfCode } from './core/position.js';
import { sampledRefills } from './core/refills.js';
import { swapsOf } from './core/scan.js';
import { outlookOf } from './value.js';
import { WEIGHTS } from './weights.js';

/**
 * Every legal move, best first. The same input always gives the same ranking.
 * A `?` or `.` cell is never swapped, nor counted in a line.
 */
export function rankMoves(board: Board, options?: StrategyOptions): Move[] {
  const position = positionOf(checkBoard(board));
  const { multiplier, secondsLeft, effort } = checkOptions(options);
  const outlook = outlookOf(position, { multiplier, secondsLeft, blazing: false }, WEIGHTS.turns);
  const swaps = swapsOf(position);
  if (swaps.length === 0) return [];

  const samples = Math.min(MOST_SAMPLES, Math.floor((effort * SAMPLED.share) / SAMPLED.effortEach));
  const deepEffort = effort - samples * SAMPLED.effortEach;
  const deep = searchBeam(position, outlook, {
    swaps,
    refills: NO_REFILLS,
    depth: SAMPLED.deep,
    effort: deepEffort,
  });
  const weightEach = 1 / (samples + SAMPLED.samplesWorthDeep);
  const values = deep.map((value) => value * SAMPLED.samplesWorthDeep * weightEach);
  for (let sample = 0; sample < samples; sample++) {
    const refills = sampledRefills(sample);
    const beam = { swaps, refills, depth: SAMPLED.depth, effort: SAMPLED.effortEach - swaps.length };
    searchBeam(position, outlook, beam).forEach((value, index) => (values[index] += value * weightEach));
  }
  return swaps
    .map((code, index) => ({ ...swapOfCode(code), value: Math.round(values[index]) }))
    .sort((one, other) => other.value - one.value || indexOf(one.from) - indexOf(other.from));
}

export const SAMPLED = { share: 0.5, effortEach: 100, depth: 2, samplesWorthDeep: 90, deep: 4 };
const MOST_SAMPLES = 512;
