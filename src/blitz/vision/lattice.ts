import type { Cell } from '../../grid/cell.js';
import { SIDE } from '../board.js';
import type { Point, Rectangle } from '../picture.js';
import { Axis } from './axis.js';

/** Evenly spaced blobs, and the 8x8 window that holds most of them. It may be a row or two off. */
export interface Lattice {
  rectangle: Rectangle;
  blobs: number;
}

const LEAST_BLOBS = 14;
/** In cells: how far a blob may be from where the lattice puts it. */
const SLACK = 0.19;
/** Growth stops this many cells from the seed, which is enough to cross a board from any of its cells. */
const REACH = SIDE;
const SPAN = 2 * REACH + 1;
/** To the four neighbours, and over a gap. */
const STEPS = [1, -1, 2, -2].flatMap((step) => [
  { row: 0, col: step },
  { row: step, col: 0 },
]);

type Finder = (x: number, y: number, slack: number) => Point | undefined;

/** Grows a lattice from each blob that has a neighbour on all four sides, at about `pitch`. */
export function findLattices(blobs: Point[], pitch: number): Lattice[] {
  if (blobs.length < LEAST_BLOBS) return [];
  const findNear = indexBlobs(blobs, pitch);
  const used = new Set<Point>();
  const lattices: Lattice[] = [];
  for (const seed of blobs) {
    if (used.has(seed) || !isCross(seed, pitch, findNear)) continue;
    const lattice = grow(seed, pitch, findNear, used);
    if (lattice.blobs >= LEAST_BLOBS) lattices.push(lattice);
  }
  return lattices;
}

function isCross({ x, y }: Point, pitch: number, findNear: Finder): boolean {
  const slack = SLACK * pitch;
  const right = findNear(x + pitch, y, slack);
  const down = right && findNear(x, y + pitch, slack);
  return Boolean(down && findNear(2 * x - right.x, y, slack) && findNear(x, 2 * y - down.y, slack));
}

function grow(seed: Point, pitch: number, findNear: Finder, used: Set<Point>): Lattice {
  const [across, down] = [new Axis(pitch), new Axis(pitch)];
  const tried = new Uint8Array(SPAN * SPAN);
  const cells: Cell[] = [];
  const take = (row: number, col: number, blob: Point): void => {
    cells.push({ row, col });
    across.add(col, blob.x);
    down.add(row, blob.y);
    used.add(blob);
  };
  tried[REACH * SPAN + REACH] = 1;
  take(REACH, REACH, seed);
  for (const from of cells) {
    for (const step of STEPS) {
      const [row, col] = [from.row + step.row, from.col + step.col];
      if (row < 0 || col < 0 || row >= SPAN || col >= SPAN || tried[row * SPAN + col]++) continue;
      const blob = findNear(across.placeOf(col), down.placeOf(row), SLACK * pitch);
      if (blob) take(row, col, blob);
    }
  }
  const [row, col] = [densestStart(cells, 'row'), densestStart(cells, 'col')];
  const [x, y] = [across.placeOf(col - 0.5), down.placeOf(row - 0.5)];
  return {
    rectangle: { x, y, width: across.pitch * SIDE, height: down.pitch * SIDE },
    blobs: cells.filter((cell) => isWithin(cell.row, row) && isWithin(cell.col, col)).length,
  };
}

const isWithin = (line: number, start: number): boolean => line >= start && line < start + SIDE;

/** The first of the eight lines that hold most cells. Where several starts tie, the middle one. */
function densestStart(cells: Cell[], axis: keyof Cell): number {
  const totals = new Int32Array(SPAN - SIDE + 1);
  for (const cell of cells) {
    for (let start = 0; start < totals.length; start++) if (isWithin(cell[axis], start)) totals[start]++;
  }
  const most = Math.max(...totals);
  return (totals.indexOf(most) + totals.lastIndexOf(most)) >> 1;
}

/** Files the blobs in buckets a cell wide, each a chain through `next`. */
function indexBlobs(blobs: Point[], pitch: number): Finder {
  const columns = Math.floor(blobs.reduce((most, { x }) => Math.max(most, x), 0) / pitch) + 1;
  const rows = Math.floor(blobs.reduce((most, { y }) => Math.max(most, y), 0) / pitch) + 1;
  const heads = new Int32Array(columns * rows).fill(-1);
  const next = new Int32Array(blobs.length);
  blobs.forEach(({ x, y }, nth) => {
    const bucket = Math.floor(y / pitch) * columns + Math.floor(x / pitch);
    next[nth] = heads[bucket];
    heads[bucket] = nth;
  });
  return (x, y, slack) => {
    const lastRow = Math.min(rows - 1, ((y + slack) / pitch) | 0);
    const lastCol = Math.min(columns - 1, ((x + slack) / pitch) | 0);
    for (let row = Math.max(0, ((y - slack) / pitch) | 0); row <= lastRow; row++) {
      for (let col = Math.max(0, ((x - slack) / pitch) | 0); col <= lastCol; col++) {
        for (let nth = heads[row * columns + col]; nth >= 0; nth = next[nth]) {
          if (Math.abs(blobs[nth].x - x) <= slack && Math.abs(blobs[nth].y - y) <= slack) return blobs[nth];
        }
      }
    }
    return undefined;
  };
}
