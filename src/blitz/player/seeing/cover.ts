import { EMPTY, SIDE } from '../../board.js';
import { isGem } from '../../vision/read/reading.js';
import { type CellHistory, isResting } from './cell-history.js';
import { lengthOf, type Span } from './frame-rate.js';

/** Whether something lies over the board: too many cells show no gem, in a way that no cascade explains. */
export function isCovered(cells: readonly CellHistory[], frameMs: number): boolean {
  return cells.filter((_, index) => isCellCovered(cells, index, frameMs)).length >= LEAST_COVERED;
}

/** A tooltip and the boost button hide six cells. A board that has slid by a cell loses eight. */
const LEAST_COVERED = SIDE;

const LIMITS = {
  /** In a cascade, whatever cannot be read is moving. */
  stillUnknown: [70, 2.5],
  /** A gem over a hole falls at once. */
  holeUnderGem: [120, 4],
  /** New gems reach the foot of an empty column in 750 ms. */
  stillHole: [900, 30],
  /** This catches an animated cover. */
  gemless: [2500, 60],
} satisfies Record<string, Span>;

function isCellCovered(cells: readonly CellHistory[], index: number, frameMs: number): boolean {
  const cell = cells[index];
  const limit = (name: keyof typeof LIMITS): number => lengthOf(LIMITS[name], frameMs);
  if (isGem(cell)) return false;
  // A blast also takes gems in one step, but leaves fire.
  if (cell.blinkedOut && (cell.foreign || cell.letter === EMPTY)) return true;
  if (cell.gemlessFor >= limit('gemless')) return true;
  if (cell.letter !== EMPTY) return cell.stillFor >= limit('stillUnknown');
  const isUnderGem = cells.some((other, at) => at < index && at % SIDE === index % SIDE && isResting(other));
  return cell.stillFor >= limit(isUnderGem ? 'holeUnderGem' : 'stillHole');
}
