import { SIDE } from '../board.js';
import type { Rectangle } from '../picture.js';
import { Axis } from './axis.js';
import type { Body } from './body.js';
import { isGem } from './reading.js';
import type { Sighting } from './survey.js';

/** In cells: the tips of the two pointed gems are too thin to measure, so their bodies seem to sit off centre. */
const SEEMING_DROP: Record<string, number> = { P: 0.03, B: -0.035 };
/** In cells: a gem further than this from the first fit is on the move, and is left out of the second. */
const AT_REST = 0.05;
const LOWEST_GEMS = 13;

/** Fits the rectangle to the outlines of the gems, which are far more exact than blobs. */
export function fitToGems(rectangle: Rectangle, sightings: Sighting[]): Rectangle {
  const gems = sightings.filter(isPlain);
  const across = fitAxis(gems.map(({ col, body }) => [col, body.x]));
  const down = fitAxis(gems.map(({ row, body }) => [row, dropOf(body)]));
  const { x, y, width, height } = rectangle;
  return {
    x: x + ((across.placeOf(-0.5) + 0.5) * width) / SIDE,
    y: y + ((down.placeOf(-0.5) + 0.5) * height) / SIDE,
    width: width * across.pitch,
    height: height * down.pitch,
  };
}

/**
 * Falling gems stretch a fit upward, but they keep to their columns, and the lowest have landed.
 * So this makes it as tall as it is wide, and stands it on the lowest gems.
 */
export function squareUp({ x, y, width, height }: Rectangle, sightings: Sighting[]): Rectangle {
  const tops = sightings
    .filter(isPlain)
    .slice(-LOWEST_GEMS)
    .map(({ row, body }) => y + ((row + 0.5 + dropOf(body)) * height - (row + 0.5) * width) / SIDE)
    .sort((a, b) => a - b);
  return { x, y: tops[tops.length >> 1] ?? y, width, height: width };
}

const isPlain = ({ reading }: Sighting): boolean => isGem(reading) && reading.kind === undefined;
const dropOf = ({ y, letter }: Body): number => y - (SEEMING_DROP[letter] ?? 0);

function fitAxis(offsets: number[][]): Axis {
  const fit = (points: number[][]): Axis => {
    const axis = new Axis(1);
    // The lattice as it stands counts as two gems, which settles a fit that has few.
    for (const [line, offset] of [[0, 0], [SIDE - 1, 0], ...points]) axis.add(line, line + offset);
    return axis;
  };
  const first = fit(offsets);
  return fit(offsets.filter(([line, offset]) => Math.abs(line + offset - first.placeOf(line)) < AT_REST));
}
