import { createRandom } from '../../../random.js';
import type { FastEngine } from './fast-engine.js';
import type { Packed } from './packed.js';

export interface Odds {
  /** The mean. */
  points: number;
  /** The share of samples in which nothing went off. */
  survival: number;
}

/** Plays twists through with real refills. Every call draws the same luck, so that plans are compared fairly. */
export function sampleTwists(
  engine: FastEngine,
  start: Packed,
  twists: readonly number[],
  samples: number,
): Odds {
  let [points, survived] = [0, 0];
  for (let sample = 0; sample < samples; sample++) {
    const luck = createRandom(sample);
    let state = start;
    let isSafe = true;
    for (const twist of twists) {
      state = engine.play(state, twist, luck);
      points += state.points;
      isSafe &&= !state.wentOff;
      if (engine.endsBoard(state)) break;
    }
    survived += Number(isSafe);
  }
  return { points: points / samples, survival: survived / samples };
}
