import { createRandom } from '#dist/blitz/rules/random.js';
import { cascadePolicy, firstPolicy, greedyPolicy, randomPolicy } from '#dist/blitz/strategy/baselines.js';
import { createMemory, pickMoves } from '#dist/blitz/strategy/pick-moves.js';
import { rankMoves } from '#dist/blitz/strategy/rank-moves.js';

// Each of these makes a fresh policy for one game.

export const BASELINES = {
  first: () => firstPolicy,
  random: (seed) => {
    const random = createRandom(~seed);
    return (board) => randomPolicy(board, random);
  },
  greedy: () => greedyPolicy,
  cascade: () => cascadePolicy,
};

export function turnPolicy(effort) {
  return (board, situation) => rankMoves(board, { ...situation, effort });
}

/** As the live loop calls it. A look that shows nothing new is skipped, which only saves time. */
export function livePolicy({ effort, memory = createMemory() } = {}) {
  let waitedOn;
  return (board, { multiplier, secondsLeft }) => {
    const look = board.rows.join('');
    if (look === waitedOn) return [];
    const moves = pickMoves(board, { multiplier, secondsLeft, effort, memory, limit: 1 });
    waitedOn = moves.length === 0 ? look : undefined;
    return moves;
  };
}
