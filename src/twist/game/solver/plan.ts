import { findSpent, type Position } from '../position.js';
import { playTwists, reportTurn, type TurnReport } from '../play.js';
import type { NamedTwist } from '../twists.js';
import { findCandidates } from './candidates.js';
import { FastEngine } from './fast-engine.js';
import { describeFailure, type Failure, twistsOf } from './find-rescue.js';
import { DEPTH, MOST_PLANS, refuseHugeSearch } from './limits.js';
import { GAMBLE } from './merit.js';
import { pack, wallsOf } from './packed.js';
import { type Path, scaleWidth, stagesOf } from './path.js';
import { isThreatened } from './rescue.js';
import { sampleTwists } from './sample.js';
import { WEIGHTS } from './weights.js';

export interface Plan {
  twists: NamedTwist[];
  /** The mean over sampled refills. */
  points: number;
  /** The share of sampled refills in which no bomb or doom gem has gone off by the plan's end. */
  survival: number;
  /** What each twist does where no new gem matches. */
  turns: TurnReport[];
}

export interface Advice {
  /** Best first, each with another first twist. None if no block can turn. */
  plans: Plan[];
  /** How many refills were sampled for each. */
  samples: number;
  /** Set if no way was found past a counter that runs out within the plan, or just after it. */
  noRescue: Failure | null;
}

/** Survival comes first, then the chain, then points and the specials that are left. */
export function planTwists(position: Position, depth: number = DEPTH.usual): Advice {
  refuseHugeSearch(position);
  const engine = new FastEngine(wallsOf(position));
  const start = pack(position);
  const isLost = findSpent(position.gems) !== undefined;
  const { candidates, failure } = findCandidates(engine, start, depth, WEIGHTS);
  const samples = Math.max(FEWEST_SAMPLES, scaleWidth(engine, SAMPLES));
  const sampled = candidates.map(({ path, isExposed }) => {
    const stages = stagesOf(path);
    const { points, survival } = sampleTwists(
      engine,
      start,
      stages.map(({ twist }) => twist),
      samples,
    );
    const merit = path.merit - (isGamble(stages) ? GAMBLE : 0);
    return { path, first: stages[0].twist, isExposed, points, survival: isLost ? 0 : survival, merit };
  });
  sampled.sort(
    (a, b) => b.survival - a.survival || Number(a.isExposed) - Number(b.isExposed) || b.merit - a.merit,
  );

  const plans = sampled
    .filter(({ first }, rank) => sampled.findIndex((other) => other.first === first) === rank)
    .slice(0, MOST_PLANS)
    .map(({ path, points, survival }) => {
      const twists = twistsOf(engine, path);
      return {
        twists,
        points: Math.round(points),
        survival,
        turns: playTwists(position, twists).map(reportTurn),
      };
    });
  const isMet = sampled.length > 0 && sampled[0].survival === 1 && !sampled[0].isExposed;
  const verdict = isLost ? 'impossible' : failure && !isMet ? describeFailure(failure) : null;
  return { plans, samples, noRescue: verdict };
}

/** Whether new gems fall before the last danger is met. They could upset it too seldom for the samples to show. */
function isGamble(stages: readonly Path[]): boolean {
  const first = stages.find(({ state }) => state.matched);
  const left = stages.length - (first?.length ?? 0);
  return !!first && left > 0 && isThreatened(first.state, left, left);
}

const SAMPLES = 100;
const FEWEST_SAMPLES = 4;
