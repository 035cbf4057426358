import { createRandom, randomBelow, randomItem } from '#dist/random.js';
import { createOutcome } from '#dist/blitz/strategy/core/outcome.js';
import { NO_REFILLS, playSwap } from '#dist/blitz/strategy/core/play.js';
import { positionOf, swapCodeOf } from '#dist/blitz/strategy/core/position.js';
import { BOARD_FEATURES, describeBoard } from '#dist/blitz/strategy/features.js';
import { rankMoves } from '#dist/blitz/strategy/rank-moves.js';
import { WEIGHTS } from '#dist/blitz/strategy/weights.js';
import { playTurnGame } from '../turn-game.js';
import { fitLeastSquares } from './least-squares.js';

/**
 * One round of fitted TD(λ): plays these games with the weights as they are, then sets `WEIGHTS.turns.board` so
 * that the board a move leaves behind predicts the points that followed. Returns the games' mean score.
 */
export function fitBoardWeights(seeds, effort) {
  const games = seeds.map((seed) => recordGame(seed, effort));
  const before = { ...WEIGHTS.turns.board };
  for (let pass = 0; pass < PASSES; pass++) {
    const fitted = fitLeastSquares(games.flatMap(({ turns }) => withTargets(turns)));
    BOARD_FEATURES.forEach((name, index) => (WEIGHTS.turns.board[name] = Math.round(fitted[index])));
  }
  // Play chases whatever the last fit overrated, so a full step swings to and fro.
  for (const name of BOARD_FEATURES)
    WEIGHTS.turns.board[name] = (before[name] + WEIGHTS.turns.board[name]) / 2;
  return games.reduce((sum, { score }) => sum + score, 0) / games.length;
}

const LAMBDA = 0.5;
/** The targets rest on the weights, so fitting again on the same games brings both closer. */
const PASSES = 6;
/** Some moves are random, so that the fit sees poor boards too. */
const EXPLORE_ONE_IN = 10;
/** Near the end, a board is worth less than it looks. */
const LAST_TURNS_LEFT_OUT = 5;

function recordGame(seed, effort) {
  const random = createRandom(~seed);
  const turns = [];
  let multiplier;
  const policy = (board, situation) => {
    const moves = rankMoves(board, { ...situation, effort });
    if (moves.length === 0) return [];
    const explored = randomBelow(random, EXPLORE_ONE_IN) === 0;
    const move = explored ? randomItem(random, moves) : moves[0];
    turns.push({ ...foresee(board, move), explored, points: 0 });
    ({ multiplier } = situation);
    return [move];
  };
  const { score } = playTurnGame(seed, policy, ({ events }) => {
    for (const { type, cause, points } of events) {
      if (cause === 'multiplier') multiplier++;
      else if (type === 'points') turns.at(-1).points += points / multiplier;
    }
  });
  return { score, turns: turns.slice(0, -LAST_TURNS_LEFT_OUT) };
}

function foresee(board, move) {
  const position = positionOf(board);
  const outcome = createOutcome();
  const features = new Float64Array(BOARD_FEATURES.length);
  playSwap(position, swapCodeOf(move), outcome, NO_REFILLS, false);
  describeBoard(position, features);
  return { features, foreseenPoints: outcome.points };
}

/** A board is worth what its refill adds by luck, and the discounted worth of the next move. */
function withTargets(turns) {
  const weights = BOARD_FEATURES.map((name) => WEIGHTS.turns.board[name]);
  const predict = ({ features }) =>
    features.reduce((sum, feature, index) => sum + feature * weights[index], 0);
  const samples = [];
  let later;
  for (let turn = turns.length - 2; turn >= 0; turn--) {
    const [{ features, points, foreseenPoints }, next] = [turns[turn], turns[turn + 1]];
    const ahead = later === undefined ? predict(next) : (1 - LAMBDA) * predict(next) + LAMBDA * later;
    const target = points - foreseenPoints + WEIGHTS.turns.plan.discount * (next.foreseenPoints + ahead);
    later = next.explored ? undefined : target;
    if (!next.explored) samples.push({ features, target });
  }
  return samples;
}
