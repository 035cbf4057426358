import type { Board, Swap } from '../../board.js';
import { createMemory, pickMoves } from '../../strategy/pick-moves.js';
import { rankMoves } from '../../strategy/rank-moves.js';
import type { Standing } from '../seeing/estimate.js';
import { isSameSwap } from './grudges.js';

export interface Question extends Standing {
  avoid: Swap[];
  /** Whether the game takes swaps while gems move. */
  overlap: boolean;
  /** Nothing is under way, so there is nothing to wait for. */
  still: boolean;
}

/** Asks the strategy for the next swap, but not twice about the same board. */
export class Chooser {
  private readonly memory = createMemory();
  private waitedOn = '';

  choose(board: Board, { overlap, ...question }: Question): Swap | undefined {
    const asked = `${board.rows.join()} ${question.avoid.length} ${question.still}`;
    if (asked === this.waitedOn) return undefined;
    // A game that takes one swap at a time is not Blitz: it has no clock, and leaves time for the deep search.
    const choice = overlap
      ? pickMoves(board, { ...question, memory: this.memory, limit: 1 }).at(0)
      : rankMoves(board).find((move) => !question.avoid.some((swap) => isSameSwap(swap, move)));
    this.waitedOn = choice ? '' : asked;
    return choice;
  }
}
