import { andAbove } from '../core/bits.js';
import { createOutcome } from '../core/outcome.js';
import { forgetWave, NO_REFILLS, playWaves } from '../core/play.js';
import { blanks, copyPosition, createPosition, differences, type Position } from '../core/position.js';
import { copyWithout, type Region, sizeOf, union } from '../core/region.js';
import { swapsOf } from '../core/scan.js';
import type { Look } from './look.js';
import { beliefOf, type Memory } from './memory.js';

/** What a board in play is coming to. The next forecast reuses its positions. */
export interface Forecast {
  /** The board once all has landed, and the cells in it that new gems will fill. */
  future: Position;
  unknown: Region;
  /** The gems that will stay where they are, and the cells that will change. */
  steady: Position;
  busy: Region;
  /** The codes of the swaps that can be made now, among the steady gems. */
  ready: number[];
}

export function forecast(memory: Memory, { seen, unsteady }: Look, avoided: number[]): Forecast {
  copyPosition(future, beliefOf(memory));
  const busy = sizeOf(unsteady) > 0 ? union(unsteady, playCascades(seen)) : unsteady;
  copyWithout(steady, future, busy);
  const ready = swapsOf(steady).filter((code) => !avoided.includes(code));
  return { future, unknown: { left: blanks(future.left), right: blanks(future.right) }, steady, busy, ready };
}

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
