import type { Cell } from '../../grid/cell.js';
import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { listBorders, measureStep, scoreBorder } from './checkerboard.js';
import { isGem } from './read-cell.js';
import { survey } from './survey.js';

/** How many cells the first window may be off by, plus one, so that a winner always has rivals on both sides. */
const MARGIN = 3;
/** A border of the checkerboard is worth this much of a gem. A row has 15, so an empty one is still known. */
const BORDER_WORTH = 0.5;
/** In gems: the lead that the best window needs over every other. */
const LEAST_LEAD = 2.75;

/**
 * Decides which eight rows and columns of a lattice are the board, by gems and by the checkerboard.
 * It gives nothing when two windows fit about as well: the lattice is then too large, too small or covered.
 */
export function settleEdges(image: Image, rectangle: Rectangle): Rectangle | undefined {
  const sightings = survey(image, rectangle, MARGIN);
  const gems = sightings.filter(({ reading }) => isGem(reading));
  const borders = listBorders(sightings);
  const step = measureStep(
    borders.filter(({ first, second }) => isGem(first.reading) && isGem(second.reading)),
  );
  const worths = borders.map((border) => (step === 0 ? 0 : BORDER_WORTH * scoreBorder(border, step)));
  const windows: (Cell & { score: number })[] = [];
  for (let row = -MARGIN; row <= MARGIN; row++) {
    for (let col = -MARGIN; col <= MARGIN; col++) {
      const holds = (cell: Cell): boolean =>
        cell.row >= row && cell.row < row + SIDE && cell.col >= col && cell.col < col + SIDE;
      let score = gems.filter(holds).length;
      borders.forEach(({ first, second }, nth) => (score += holds(first) && holds(second) ? worths[nth] : 0));
      windows.push({ row, col, score });
    }
  }
  const [best, rival] = windows.sort((a, b) => b.score - a.score);
  const unrivalled = Math.max(Math.abs(best.row), Math.abs(best.col)) === MARGIN;
  if (unrivalled || best.score - rival.score < LEAST_LEAD) return undefined;
  const { x, y, width, height } = rectangle;
  return { x: x + (best.col * width) / SIDE, y: y + (best.row * height) / SIDE, width, height };
}
