import type { Cell } from '../../grid/cell.js';
import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { Axis } from './axis.js';
import { Body } from './body.js';
import { measureShading } from './marks.js';
import { createPatch } from './patch.js';
import { readCell } from './read-cell.js';
import { type CellReading, isGem, UNSURE } from './reading.js';
import { Sampler } from './sampler.js';

/** What the finder knows of one cell of a lattice. Its row and column may lie outside the board. */
export interface Sighting extends Cell {
  reading: CellReading;
  body: Body;
  inPicture: boolean;
  /** How much a gem's own colour varies in lightness. */
  shading: number;
}

/** In cells: how much of a cell a tight crop may cut off. */
const OVERHANG = 0.3;

const patch = createPatch();

/** Reads the cells of a rectangle and `margin` more on every side, in reading order. */
export function survey(image: Image, rectangle: Rectangle, margin = 0): Sighting[] {
  const sampler = new Sampler(image, rectangle);
  const sightings: Sighting[] = [];
  for (let row = -margin; row < SIDE + margin; row++) {
    for (let col = -margin; col < SIDE + margin; col++) {
      const body = new Body();
      const inPicture = isInPicture(image, rectangle, { row, col });
      if (inPicture) sampler.fill(patch, { row, col });
      const reading = inPicture ? readCell(patch, body) : UNSURE;
      const shading = margin === 0 && isGem(reading) ? measureShading(patch, body) : 0;
      sightings.push({ row, col, body, inPicture, reading, shading });
    }
  }
  return sightings;
}

export function isInPicture(image: Image, { x, y, width, height }: Rectangle, { row, col }: Cell): boolean {
  const fits = (start: number, pitch: number, line: number, limit: number): boolean =>
    start + (line + OVERHANG) * pitch >= 0 && start + (line + 1 - OVERHANG) * pitch <= limit;
  return fits(x, width / SIDE, col, image.width) && fits(y, height / SIDE, row, image.height);
}

/** In cells: the tips of the two pointed gems are too thin to measure, so their bodies seem to sit off centre. */
const SEEMING_DROP: Record<string, number> = { P: 0.03, B: -0.035 };
/** In cells: a gem further than this from the first fit is on the move, and is left out of the second. */
const AT_REST = 0.05;

/** Fits the rectangle to the outlines of the gems, which are far more exact than blobs. */
export function fitToGems(rectangle: Rectangle, sightings: Sighting[]): Rectangle {
  const gems = sightings.filter(({ reading }) => isGem(reading) && reading.kind === undefined);
  const across = fitAxis(gems.map(({ col, body }) => [col, body.x]));
  const down = fitAxis(gems.map(({ row, body }) => [row, body.y - (SEEMING_DROP[body.letter] ?? 0)]));
  const { x, y, width, height } = rectangle;
  return {
    x: x + ((across.placeOf(-0.5) + 0.5) * width) / SIDE,
    y: y + ((down.placeOf(-0.5) + 0.5) * height) / SIDE,
    width: width * across.pitch,
    height: height * down.pitch,
  };
}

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
