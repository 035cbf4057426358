import { type Board, CELL_COUNT, cellAt, SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { Body } from './body.js';
import { dropCovered } from './cover.js';
import { createPatch } from './patch.js';
import { readCell } from './read-cell.js';
import type { CellReading } from './reading.js';
import { Sampler } from './sampler.js';

export type { CellReading };

/** Reads the board that lies in a rectangle of a picture. */
export function readBoard(image: Image, rectangle: Rectangle): Board {
  return boardOf(readCells(image, rectangle));
}

const CELLS = Array.from({ length: CELL_COUNT }, (_, index) => cellAt(index));
// The live loop reads a hundred frames a second, so the working memory is made once.
const patch = createPatch();
const bodies = CELLS.map(() => new Body());

/** All 64 cells in reading order. The rectangle may be fractional, and may stick out of the picture a little. */
export function readCells(image: Image, rectangle: Rectangle): CellReading[] {
  const sampler = new Sampler(image, rectangle);
  const cells = CELLS.map((cell, index) => {
    sampler.fill(patch, cell);
    return readCell(patch, bodies[index]);
  });
  dropCovered(cells, bodies);
  return cells;
}

export function boardOf(cells: readonly CellReading[]): Board {
  const letters = cells.map(({ letter }) => letter).join('');
  return {
    rows: Array.from({ length: SIDE }, (_, row) => letters.slice(row * SIDE, (row + 1) * SIDE)),
    specials: cells.flatMap(({ kind }, index) => (kind ? [{ ...cellAt(index), kind }] : [])),
  };
}
