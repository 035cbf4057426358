import { type Board, CELL_COUNT, type Swap } from '../board.js';
import { checkBoard, checkSwap } from './check-input.js';
import { andAbove, transposed } from './core/bits.js';
import { createOutcome } from './core/outcome.js';
import { markWave, startSwap } from './core/play.js';
import {
  blanks,
  copyPosition,
  createPosition,
  firstSpot,
  halfAt,
  type Position,
  positionOf,
  secondSpot,
  swapCodeOf,
} from './core/position.js';

/**
 * The cells that a swap is about to change, as indexes in reading order: the pair, its lines and blasts,
 * and all that will then fall. Later cascades are left out, since the screen shows them in good time.
 */
export function cellsDisturbedBy(board: Board, swap: Swap, { blazing = false } = {}): number[] {
  checkSwap(swap);
  const { left, right } = findDisturbed(positionOf(checkBoard(board)), swapCodeOf(swap), blazing);
  const cells: number[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const spot = transposed(cell);
    if ((spot < 32 ? left : right) & (1 << spot)) cells.push(cell);
  }
  return cells;
}

/** A set of cells, as the two halves of a bitboard. */
export interface Region {
  left: number;
  right: number;
}

export function findDisturbed(position: Position, code: number, blazing: boolean): Region {
  const isBlank = (spot: number): boolean => (blanks(halfAt(position, spot)) & (1 << spot)) !== 0;
  copyPosition(scratch, position);
  startSwap(scratch, code, outcome);
  const { left, right } = scratch;
  if (isBlank(firstSpot(code)) || isBlank(secondSpot(code)))
    left.doomed = right.doomed = left.lit = right.lit = 0;
  else markWave(scratch, outcome, blazing);
  return { left: left.moved | andAbove(left.doomed), right: right.moved | andAbove(right.doomed) };
}

const scratch = createPosition();
const outcome = createOutcome();
