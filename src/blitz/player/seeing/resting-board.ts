import { type Board, indexOf, UNKNOWN } from '../../board.js';
import { isResting } from './cell-history.js';
import type { Sight } from './frame-history.js';

/** The board for the strategy: the gems at rest, less the `reserved` cells, and `?` for all else. */
export function restingBoard({ board, cells }: Sight, reserved: readonly number[] = []): Board {
  const keeps = (cell: number): boolean => isResting(cells[cell]) && !reserved.includes(cell);
  return {
    rows: board.rows.map((line, row) =>
      line.replace(/./g, (letter, col: number) => (keeps(indexOf({ row, col })) ? letter : UNKNOWN)),
    ),
    // The boost button stays listed, or its `?` would pass for a gem that is about to vanish.
    specials: board.specials.filter((special) => special.kind === 'other' || keeps(indexOf(special))),
  };
}
