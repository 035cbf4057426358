import { type CellReading, FOREIGN, isGem } from './reading.js';

/**
 * A round button can pass for a gem. But it stands in a window, and a gem that shows beside a window has other
 * parts of the board beside it too. So a "gem" with foreign cells on two sides and no gem beside it is foreign.
 */
export function dropIslands(cells: CellReading[], side: number): CellReading[] {
  if (!cells.some(({ foreign }) => foreign)) return cells;
  return cells.map((cell, index) => {
    const col = index % side;
    const beside = [index - side, index + side, col > 0 ? index - 1 : -1, col < side - 1 ? index + 1 : -1]
      .filter((other) => other >= 0 && other < cells.length)
      .map((other) => cells[other]);
    const foreign = beside.filter((other) => other.foreign).length;
    const isIsland = foreign >= (beside.some(isGem) ? 3 : 2);
    return cell.glimpse && isIsland ? FOREIGN : cell;
  });
}
