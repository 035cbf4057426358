import type { CellReading } from '../../vision/read/reading.js';

/** In cells: how far the board stands to the right of its place. Gems fall, but never move sideways all together. */
export function sidewaysShift(cells: readonly CellReading[]): number | undefined {
  const shifts = cells.flatMap(({ glimpse }) => (glimpse ? [glimpse.x] : [])).sort((a, b) => a - b);
  return shifts.length >= FEWEST_GEMS ? shifts[shifts.length >> 1] : undefined;
}

/** A board that is `askew` has stopped too far off to be played in its old place. */
export function judgeSlide(
  shift: number | undefined,
  before: number | undefined,
): 'sliding' | 'askew' | undefined {
  if (shift === undefined) return undefined;
  if (Math.abs(shift - (before ?? shift)) > MOST_STEP) return 'sliding';
  return Math.abs(shift) > MOST_SHIFT ? 'askew' : undefined;
}

const FEWEST_GEMS = 16;
const MOST_SHIFT = 0.12;
const MOST_STEP = 0.03;
