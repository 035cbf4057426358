import { EMPTY, SIDE } from '../../board.js';
import { isGem } from '../../vision/read/reading.js';
import { type CellHistory, isResting } from './cell-history.js';

/** Whether something lies over the board: too many cells show no gem, in a way that no cascade explains. */
export function isCovered(cells: readonly CellHistory[]): boolean {
  return cells.filter((_, index) => isCellCovered(cells, index)).length >= LEAST_COVERED;
}

/** A tooltip and the boost button hide six cells. A board that has slid by a cell loses eight. */
const LEAST_COVERED = SIDE;

const LIMITS_MS = {
  /** In a cascade, whatever cannot be read is moving. */
  stillUnknown: 70,
  /** A gem over a hole falls at once. */
  holeUnderGem: 120,
  /** New gems reach the foot of an empty column in 750 ms. */
  stillHole: 900,
  /** This catches an animated cover. */
  gemless: 2500,
};

function isCellCovered(cells: readonly CellHistory[], index: number): boolean {
  const cell = cells[index];
  if (isGem(cell)) return false;
  if (cell.blinkedOut || cell.gemlessFor >= LIMITS_MS.gemless) return true;
  if (cell.letter !== EMPTY) return cell.stillFor >= LIMITS_MS.stillUnknown;
  const isUnderGem = cells.some((other, at) => at < index && at % SIDE === index % SIDE && isResting(other));
  return cell.stillFor >= (isUnderGem ? LIMITS_MS.holeUnderGem : LIMITS_MS.stillHole);
}
