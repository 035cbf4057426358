import { searchBeam } from '../beam.js';
import type { StrategyOptions } from '../check-input.js';
import { NO_REFILLS } from '../core/play.js';
import { sizeOf } from '../core/region.js';
import { swapsOf } from '../core/scan.js';
import { outlookOf, valueOfBoard } from '../value.js';
import { WEIGHTS } from '../weights.js';
import { forecast } from './forecast.js';
import type { Look } from './look.js';
import { type Memory, seemsBlazing } from './memory.js';
import { valueOfTiming } from './timing.js';

/**
 * Plans on the board as it will be once all has landed, and returns the best swap that can be made now.
 * It returns none if a plan that must wait is better by more than the time lost is worth.
 */
export function chooseSwap(
  memory: Memory,
  look: Look,
  avoided: number[],
  options: Required<StrategyOptions>,
): { code: number; value: number } | undefined {
  const { multiplier, secondsLeft, effort } = options;
  const mayWait = sizeOf(look.unsteady) > 0;
  const { future, unknown, steady, busy, ready } = forecast(memory, look, avoided);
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
  const moment = { steady, busy, unknown, outlook, secondsLeft, readyCount: ready.length, gain };
  const best = ready
    .map((code) => ({ code, value: plans[swaps.indexOf(code)] - bestPlan + valueOfTiming(code, moment) }))
    .reduce((one, other) => (other.value > one.value ? other : one));
  return best.value > 0 || !mayWait ? best : undefined;
}

/** The board will have changed before a long plan can be played, so a small search does as well as a large one. */
const DEPTH = 3;
const EFFORT_SHARE = 0.04;
