import { searchBeam } from '../beam.js';
import type { StrategyOptions } from '../check-input.js';
import { andAbove } from '../core/bits.js';
import { createOutcome } from '../core/outcome.js';
import { forgetWave, NO_REFILLS, playWaves } from '../core/play.js';
import { blanks, copyPosition, createPosition, differences, type Position } from '../core/position.js';
import { copyWithout, type Region, sizeOf, union } from '../core/region.js';
import { swapsOf } from '../core/scan.js';
import { outlookOf, valueOfBoard } from '../value.js';
import { WEIGHTS } from '../weights.js';
import type { Look } from './look.js';
import { beliefOf, type Memory, seemsBlazing } from './memory.js';
import { valueOfTiming } from './timing.js';

/**
 * Plans on the board as it will be once all has landed, and returns the best swap that can be made now.
 * It returns none if a plan that must wait is better by more than the time lost is worth.
 */
export function chooseSwap(
  memory: Memory,
  { seen, unsteady }: Look,
  avoided: number[],
  options: Required<StrategyOptions>,
): { code: number; value: number } | undefined {
  const { multiplier, secondsLeft, effort } = options;
  const mayWait = sizeOf(unsteady) > 0;
  copyPosition(future, beliefOf(memory));
  const busy = mayWait ? union(unsteady, playCascades(seen)) : unsteady;
  copyWithout(steady, future, busy);
  const ready = swapsOf(steady).filter((code) => !avoided.includes(code));
  if (ready.length === 0) return undefined;

  const swaps = swapsOf(future).filter((code) => !avoided.includes(code));
  const outlook = outlookOf(future, { multiplier, secondsLeft, blazing: seemsBlazing(memory) }, WEIGHTS.live);
  const plans = searchBeam(future, outlook, {
    swaps,
    refills: NO_REFILLS,
    depth: DEPTH,
    effort: effort * EFFORT_SHARE,
  });
  const bestPlan = Math.max(...plans);
  const gain = bestPlan - valueOfBoard(future, outlook, outlook.movesLeft);
  const unknown = { left: blanks(future.left), right: blanks(future.right) };
  const moment = { steady, busy, unknown, outlook, secondsLeft, readyCount: ready.length, gain };
  const best = ready
    .map((code) => ({ code, value: plans[swaps.indexOf(code)] - bestPlan + valueOfTiming(code, moment) }))
    .reduce((one, other) => (other.value > one.value ? other : one));
  return best.value > 0 || !mayWait ? best : undefined;
}

/** The board will have changed before a long plan can be played, so a small search does as well as a large one. */
const DEPTH = 3;
const EFFORT_SHARE = 0.04;

const future = createPosition();
const steady = createPosition();
const outcome = createOutcome();

/** Plays out the lines that `future` holds, and returns the cells that will then differ from what is seen. */
function playCascades(seen: Position): Region {
  const { left, right } = future;
  forgetWave(left);
  forgetWave(right);
  playWaves(future, outcome, NO_REFILLS, false);
  return {
    left: andAbove(differences(left, seen.left)),
    right: andAbove(differences(right, seen.right)),
  };
}
