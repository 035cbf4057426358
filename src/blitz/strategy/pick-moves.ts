import { type Board, cellAt, indexOf, type Move, type Swap, UNKNOWN } from '../board.js';
import type { StrategyOptions } from './check-input.js';
import { swapCodeOf } from './core/position.js';
import { cellsDisturbedBy } from './disturbed.js';
import { rankMoves } from './rank-moves.js';

export interface PickOptions extends StrategyOptions {
  /** Swaps to leave alone, such as those that the game refused. */
  avoid?: Swap[];
  /** The most moves to return. Looking again before each swap, with a limit of 1, plays best. */
  limit?: number;
  /**
   * Pass true when nothing has moved for a while. A `?` is then a cell that cannot be read, not a sign
   * that the gems above it are about to fall, and some move is returned if there is one.
   */
  still?: boolean;
}

/** Moves that do not disturb each other, in the order to play them. None, if it is better to wait. */
export function pickMoves(board: Board, options: PickOptions = {}): Move[] {
  const { avoid = [], limit = Infinity, still = false, effort = 500 } = options;
  const avoided = avoid.map(swapCodeOf);
  const moves: Move[] = [];
  const hide = (hidden: (cell: number) => boolean): void => {
    const rows = board.rows.map((line, row) =>
      line.replace(/./g, (letter, col: number) => (hidden(indexOf({ row, col })) ? UNKNOWN : letter)),
    );
    board = { rows, specials: board.specials };
  };
  if (!still)
    hide((cell) => board.rows.slice(cellAt(cell).row).some((line) => line[cellAt(cell).col] === UNKNOWN));
  while (moves.length < limit) {
    const move = rankMoves(board, { ...options, effort }).find((swap) => !avoided.includes(swapCodeOf(swap)));
    if (!move) break;
    moves.push(move);
    const disturbed = cellsDisturbedBy(board, move);
    hide((cell) => disturbed.includes(cell));
  }
  return moves;
}
