import type { Cell } from '../../grid/cell.js';
import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { TONES } from './tones.js';
import type { Levels } from './white-balance.js';

/** Samples each way across a cell. At 40 px that is every second pixel, which still meets a flame's rim. */
export const GRID = 20;
export const MIDDLE = (GRID - 1) / 2;

/** One cell, resampled to the same size whatever the board's, and colour-corrected. */
export interface Patch {
  /** 0xRRGGBB. */
  colors: Int32Array;
  tones: Uint16Array;
}

export const createPatch = (): Patch => ({
  colors: new Int32Array(GRID * GRID),
  tones: new Uint16Array(GRID * GRID),
});

export const redOf = (color: number): number => color >> 16;
export const greenOf = (color: number): number => (color >> 8) & 255;
export const blueOf = (color: number): number => color & 255;
export const valueOf = (color: number): number => Math.max(redOf(color), greenOf(color), blueOf(color));
export const whitenessOf = (color: number): number => Math.min(redOf(color), greenOf(color), blueOf(color));

const columns = new Int32Array(GRID);

/** Fills a patch from a cell of the board. Past the picture's edge, the edge repeats. */
export function samplePatch(
  patch: Patch,
  image: Image,
  board: Rectangle,
  { row, col }: Cell,
  levels: Levels,
): void {
  const { width, height, data } = image;
  const { colors, tones } = patch;
  const stepX = board.width / SIDE / GRID;
  const stepY = board.height / SIDE / GRID;
  const left = board.x + (col * GRID + 0.5) * stepX;
  const top = board.y + (row * GRID + 0.5) * stepY;
  for (let x = 0; x < GRID; x++) columns[x] = 4 * Math.max(0, Math.min(width - 1, (left + x * stepX) | 0));
  for (let y = 0, to = 0; y < GRID; y++) {
    const line = 4 * width * Math.max(0, Math.min(height - 1, (top + y * stepY) | 0));
    for (let x = 0; x < GRID; x++, to++) {
      const at = line + columns[x];
      const red = levels[data[at]];
      const green = levels[256 + data[at + 1]];
      const blue = levels[512 + data[at + 2]];
      colors[to] = (red << 16) | (green << 8) | blue;
      tones[to] = TONES[((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3)];
    }
  }
}

/** The samples whose distance from the cell's middle, in cells, lies in a range. */
export function ringOf(inner: number, outer: number): Uint16Array {
  return new Uint16Array(GRID * GRID)
    .map((_, at) => at)
    .filter((at) => {
      const radius = Math.hypot((at % GRID) - MIDDLE, Math.floor(at / GRID) - MIDDLE) / GRID;
      return radius >= inner && radius < outer;
    });
}

/** The share of a zone, moved by `shift` samples, that has any of the tones. */
export function shareOf({ tones }: Patch, zone: Uint16Array, tone: number, shift = 0): number {
  let count = 0;
  for (let nth = 0; nth < zone.length; nth++) count += (-(tones[zone[nth] + shift] & tone) >>> 31) | 0;
  return count / zone.length;
}
