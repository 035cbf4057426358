// A minute against the clock. Its rules are in ../rules, which its strategy was tuned on.
import { isSameSwap } from '../board.js';
import { cellsDisturbedBy } from '../strategy/disturbed.js';
import { createMemory, pickMoves } from '../strategy/pick-moves.js';
import { rankMoves } from '../strategy/rank-moves.js';
import type { StrategyOptions } from '../strategy/check-input.js';
import { askOnce } from './ask-once.js';
import { BEJEWELED_3_TIMINGS } from './bejeweled3.js';
import { BlitzStanding } from './blitz-standing.js';
import type { GameProfile, Tactics } from './profile.js';

/** The Flash beta has power gems, which read as `other`, like the later game's boost button. */
const BLITZ_KINDS = ['multiplier', 'coin', 'other'] as const;

export const BLITZ: GameProfile = {
  name: 'blitz',
  isShownBy: ({ kinds }) => BLITZ_KINDS.some((kind) => kinds.has(kind)),
  timings: {
    // Under Ruffle, the Flash beta's swap takes three frames however long they are.
    frameMs: 1000 / 20,
    swapMs: [130, 200],
    swapsOnLanding: false,
    lingerMs: 140,
    bounceMs: 300,
    blockMs: { star: 1500, hypercube: 920, perGem: 100 },
    ending: BEJEWELED_3_TIMINGS.ending,
    lostBoardMs: 5000,
    slideMs: 0,
  },
  createTactics({ appeared }) {
    const standing = new BlitzStanding(appeared);
    return {
      follow: (view, elapsedMs) => standing.follow(view, elapsedMs),
      choose: createBlitzChoice(() => standing.standing),
    };
  },
};

/** The benchmark gives it the true multiplier and clock, where live play has an estimate. */
export function createBlitzChoice(
  situation: () => StrategyOptions,
  memory = createMemory(),
): Tactics['choose'] {
  const choose: Tactics['choose'] = (board, { avoid, overlap, still }) => {
    const options = situation();
    // One swap at a time leaves time for the deep search.
    const swap = overlap
      ? pickMoves(board, { ...options, avoid, still, memory, limit: 1 }).at(0)
      : rankMoves(board, options).find((move) => !avoid.some((other) => isSameSwap(other, move)));
    return swap ? [{ swap, disturbed: cellsDisturbedBy(board, swap) }] : [];
  };
  return askOnce(choose, () => Math.ceil(2 * (situation().secondsLeft ?? 0)));
}
