import type { CellReading } from '../../vision/read/reading.js';

/** In cells: how far the board stands to the right of its place. Gems fall, but never move sideways all together. */
export function sidewaysShift(cells: readonly CellReading[]): number | undefined {
  const shifts = cells.flatMap(({ glimpse }) => (glimpse ? [glimpse.x] : [])).sort((a, b) => a - b);
  return shifts.length >= FEWEST_GEMS ? shifts[shifts.length >> 1] : undefined;
}

/** Whether the board is on its way, or has stopped too far off to be played in its old place. */
export function isSliding(shift: number | undefined, before: number | undefined): boolean {
  return (
    shift !== undefined && (Math.abs(shift) > MOST_SHIFT || Math.abs(shift - (before ?? shift)) > MOST_STEP)
  );
}

const FEWEST_GEMS = 16;
const MOST_SHIFT = 0.12;
const MOST_STEP = 0.04;
