import type { Board, Move } from '../../blitz/board.js';
import { legalSwaps } from '../../blitz/rules/legal-swaps.js';
import { explainMove } from '../../blitz/strategy/explain-move.js';
import { rankMoves } from '../../blitz/strategy/rank-moves.js';
import { drawBlitzBoard, explainMarks, nameSwap } from '../../terminal/blitz-board.js';
import { paint } from '../../terminal/paint.js';
import { counted, grouped } from '../../terminal/text.js';
import type { BlitzOptions } from './options.js';

export interface Ranking extends Board {
  moves: Move[];
  /** Why the first move is best. */
  reason: string | null;
}

export function rank(board: Board, { method, multiplier, secondsLeft }: BlitzOptions): Ranking {
  // The classic bot plays in reading order, and values nothing.
  if (method === 'pixel')
    return {
      ...board,
      moves: legalSwaps(board).map((swap) => ({ ...swap, value: 0 })),
      reason: null,
    };
  const moves = rankMoves(board, { multiplier, secondsLeft });
  return {
    ...board,
    moves,
    reason: moves.length > 0 ? explainMove(board, moves[0]) : null,
  };
}

export function describeRanking(ranking: Ranking): string[] {
  const { moves, reason } = ranking;
  const picture = [...drawBlitzBoard(ranking, moves.at(0)), ...explainMarks(ranking), ''];
  if (moves.length === 0) return [...picture, 'No swap makes a line.'];
  if (reason === null)
    return [
      ...picture,
      `${counted(moves.length, 'move')}, in reading order: ${moves.map(nameSwap).join(' ')}`,
    ];
  return [
    ...picture,
    `Best is ${paint.bold(nameSwap(moves[0]))}: it ${reason}.`,
    '',
    paint.dim('  swap      value'),
    ...moves.map(
      (move) => `  ${nameSwap(move)} ${grouped(move.value).padStart(9)}  ${explainMove(ranking, move)}`,
    ),
  ];
}
