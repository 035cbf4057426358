import { type Board, CELL_COUNT, indexOf, SIDE, UNKNOWN } from '../../board.js';
import type { Timings } from '../../games/profile.js';
import { colorsSeen } from '../../rules/legal-swaps.js';
import { findLines } from '../../rules/lines.js';
import { isInPlace, isResting } from './cell-history.js';
import type { Sight } from './frame-history.js';

/** The board for the strategy: the gems at rest, less the `reserved` cells, and `?` for all else. */
export function restingBoard(
  sight: Sight,
  { swapsOnLanding }: Pick<Timings, 'swapsOnLanding'>,
  reserved: readonly number[] = [],
): Board {
  const { board } = sight;
  const resting = swapsOnLanding ? findResting(sight) : sight.cells.map(isResting);
  const keeps = (cell: number): boolean => resting[cell] && !reserved.includes(cell);
  return {
    rows: board.rows.map((line, row) =>
      line.replace(/./g, (letter, col: number) => (keeps(indexOf({ row, col })) ? letter : UNKNOWN)),
    ),
    // The boost button stays listed, or its `?` would pass for a gem that is about to vanish.
    specials: board.specials.filter((special) => special.kind === 'other' || keeps(indexOf(special))),
  };
}

/** A gem that sits in its place on a resting one has landed, whatever glints or scores play over it. */
function findResting({ board, cells }: Sight): boolean[] {
  const vanishing = findLines(colorsSeen(board)).flat();
  const resting = cells.map(isResting);
  for (let cell = CELL_COUNT - 1; cell >= 0; cell--)
    resting[cell] ||= (resting[cell + SIDE] ?? true) && isInPlace(cells[cell]) && !vanishing.includes(cell);
  return resting;
}
