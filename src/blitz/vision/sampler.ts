import type { Cell } from '../../grid/cell.js';
import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { GRID, type Patch } from './patch.js';
import { TONES } from './tones.js';
import { balanceWhite, type Levels } from './white-balance.js';

/** Byte offsets of a patch's columns and rows in the picture. */
const columns = new Int32Array(GRID);
const rows = new Int32Array(GRID);

/** Cuts a board into patches. Use one at a time: the levels are shared. */
export class Sampler {
  /** One load a pixel, however the bytes are aligned, and the same compiled code for every kind of array. */
  private readonly pixels: DataView;
  private readonly levels: Levels | undefined;

  constructor(
    private readonly image: Image,
    private readonly board: Rectangle,
  ) {
    this.pixels = new DataView(image.data.buffer, image.data.byteOffset, image.data.byteLength);
    this.levels = balanceWhite(image, board);
  }

  /** Past the picture's edge, the edge repeats. */
  fill(patch: Patch, { row, col }: Cell): void {
    const { image, board } = this;
    placeSamples(columns, board.x + (col * board.width) / SIDE, board.width / SIDE, image.width, 4);
    placeSamples(
      rows,
      board.y + (row * board.height) / SIDE,
      board.height / SIDE,
      image.height,
      4 * image.width,
    );
    copySamples(patch, this.pixels, this.levels);
  }
}

function placeSamples(
  offsets: Int32Array,
  start: number,
  length: number,
  limit: number,
  stride: number,
): void {
  const step = length / offsets.length;
  for (let nth = 0; nth < offsets.length; nth++) {
    offsets[nth] = stride * Math.max(0, Math.min(limit - 1, (start + (nth + 0.5) * step) | 0));
  }
}

function copySamples({ colors, tones }: Patch, pixels: DataView, levels: Levels | undefined): void {
  // An import is looked up again at each use, which tells in a loop this hot.
  const table = TONES;
  for (let y = 0, to = 0; y < rows.length; y++) {
    const line = rows[y];
    for (let x = 0; x < columns.length; x++, to++) {
      let color = pixels.getInt32(line + columns[x]) >>> 8;
      if (levels !== undefined) {
        color =
          (levels[color >> 16] << 16) |
          (levels[256 + ((color >> 8) & 255)] << 8) |
          levels[512 + (color & 255)];
      }
      colors[to] = color;
      tones[to] = table[((color >> 9) & 0x7c00) | ((color >> 6) & 0x3e0) | ((color >> 3) & 31)];
    }
  }
}
