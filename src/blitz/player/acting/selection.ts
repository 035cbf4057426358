import { type Cell, stepsBetween } from '../../../grid/cell.js';
import { COLOR_NAMES } from '../../../grid/colors.js';
import { type Board, cellAt, type Swap } from '../../board.js';

// A refused swap leaves a gem selected, and the next press beside it makes a swap that nobody meant.

/** Turns a swap so that its first press is away from the last swap, whose outcome may not be known yet. */
export function startAwayFrom(swap: Swap, last: Swap | undefined): Swap {
  if (!last) return swap;
  const risk = (cell: Cell): number => (touches(cell, last.from) ? 2 : 0) + (touches(cell, last.to) ? 1 : 0);
  return risk(swap.to) < risk(swap.from) ? { from: swap.to, to: swap.from } : swap;
}

/**
 * A gem to click twice. The first click takes the selection from wherever it is, and the second drops it.
 * Clicking the refused gem once would do only if we knew which one the game kept, and that it kept one.
 */
export function gemForClearing({ rows }: Board, refused: Swap): Cell | undefined {
  const index = [...rows.join('')].findLastIndex(
    (letter, cell) =>
      letter in COLOR_NAMES && !touches(cellAt(cell), refused.from) && !touches(cellAt(cell), refused.to),
  );
  return index < 0 ? undefined : cellAt(index);
}

const touches = (a: Cell, b: Cell): boolean => stepsBetween(a, b) <= 1;
