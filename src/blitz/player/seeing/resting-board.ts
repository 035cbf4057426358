import { type Board, CELL_COUNT, indexOf, SIDE, UNKNOWN } from '../../board.js';
import type { Timings } from '../../games/profile.js';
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
function findResting({ cells }: Sight): boolean[] {
  const resting: boolean[] = [];
  for (let index = CELL_COUNT - 1; index >= 0; index--) {
    const cell = cells[index];
    const isDoomed = (cell.linedFor ?? Infinity) < VANISH_MS;
    resting[index] = !isDoomed && (isResting(cell) || ((resting[index + SIDE] ?? true) && isInPlace(cell)));
  }
  return resting;
}

/** A gem that is still there after this only passed through a line, or was misread. */
const VANISH_MS = 350;
