import type { Cell } from '../../grid/cell.js';
import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { Body } from './body.js';
import { Checkerboard } from './checkerboard.js';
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

/** From 0 to 1: how well a checkerboard lines up with 64 sightings. */
export function measureAgreement(sightings: Sighting[]): number {
  const bodies = sightings.map(({ body }) => body);
  return new Checkerboard(SIDE).measure(bodies, (index) => sightings[index].inPicture).agreement;
}

export const countGems = (sightings: Sighting[]): number =>
  sightings.filter(({ reading }) => isGem(reading)).length;
