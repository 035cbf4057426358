import { CELL_COUNT, EMPTY, HYPERCUBE, SIDE, UNKNOWN } from '../board.js';
import { countHiddenCorners } from './backdrop.js';
import type { Body } from './body.js';
import { Checkerboard } from './checkerboard.js';
import { countDifferences, countWithin, partOf } from './outline.js';
import { GRID } from './patch.js';
import { type CellReading, isColoredGem, isGem, UNSURE } from './reading.js';
import { WARM } from './tones.js';

/** With no checkerboard behind them, fewer gems than this are a dialog's buttons or a picture's details. */
const LEAST_GEMS = 12;
/** In hidden corners. */
const PARTLY = 2;
const MOSTLY = 3;
/** The edge of a cell, less the ends where brackets stand. Only the tips of a gem touch it. */
const FRINGE = partOf(
  (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 0.45 && Math.min(Math.abs(x), Math.abs(y)) < 0.25,
);
const MOST_FRINGE = 7;
/** Two gems of one colour are twins when, in the part that gems fill, their outlines differ by this share of one. */
const TWIN = { part: partOf((x, y) => Math.hypot(x, y) < 0.42), mostDifference: 0.3, partlyHidden: 0.16 };

const NEIGHBOURS = Array.from({ length: CELL_COUNT }, (_, index) =>
  [-SIDE, -1, 1, SIDE]
    .filter((step) => Math.abs(((index + step) % SIDE) - (index % SIDE)) <= 1)
    .map((step) => index + step)
    .filter((other) => other >= 0 && other < CELL_COUNT),
);

const checkerboard = new Checkerboard(SIDE);

/**
 * Turns into "?" the gems that belong to something laid over the board. One cell cannot tell a round button
 * from a gem. But a window hides the board at its cells' corners, and most of them hold nothing like a gem,
 * so the doubt spreads from those through the rest. A lone glow or hint spreads nothing.
 */
export function dropCovered(cells: CellReading[], bodies: readonly Body[]): void {
  if (cells.every(isGem) || !cells.some(isGem)) return;
  const gems = cells.reduce((count, cell) => count + Number(isColoredGem(cell)), 0);
  checkerboard.measure(bodies, (index) => cells[index].confidence > 0);
  if (gems === 0 || (gems < LEAST_GEMS && checkerboard.step === 0)) {
    cells.forEach((cell, index) => (cells[index] = isGem(cell) ? UNSURE : cell));
    return;
  }
  const hidden = countHiddenCorners(cells, bodies, checkerboard);
  const covered: number[] = [];
  cells.forEach(({ letter, kind }, index) => {
    const count = hidden[index];
    if (letter === UNKNOWN ? !kind && count >= PARTLY : letter === EMPTY && count >= MOSTLY)
      covered.push(index);
  });
  for (const from of covered) {
    for (const index of NEIGHBOURS[from]) {
      if (!isGem(cells[index]) || showsThrough(index, cells, bodies, hidden)) continue;
      cells[index] = UNSURE;
      covered.push(index);
    }
  }
}

/** Whether a gem at the edge of a cover is real: it is not made of the cover, or it has a twin in the clear. */
function showsThrough(
  index: number,
  cells: CellReading[],
  bodies: readonly Body[],
  hidden: Uint8Array,
): boolean {
  const { letter, kind } = cells[index];
  const body = bodies[index];
  const count = hidden[index];
  if (count === 0) return true;
  if (count >= MOSTLY || letter === HYPERCUBE) return false;
  if ((count < PARTLY || (kind && body.tone !== WARM)) && countWithin(body, FRINGE) <= MOST_FRINGE)
    return true;

  const slack = (count < PARTLY ? TWIN.mostDifference : TWIN.partlyHidden) * GRID * GRID;
  return bodies.some(
    (other, nth) =>
      cells[nth].letter === letter &&
      hidden[nth] === 0 &&
      countDifferences(body, other, TWIN.part) <= slack * Math.min(body.area, other.area),
  );
}
