import { columnName } from '../../grid/cell.js';
import { Brush } from '../../image/brush.js';
import { write } from '../../image/lettering.js';
import type { Image } from '../../image/picture.js';
import type { Gems } from '../format/gem.js';
import { paintPiece } from './paint-piece.js';

/** The board in our own art, with its rows and columns named. */
export function paintBoard(gems: Gems): Image {
  const [rows, columns] = [gems.length, gems[0].length];
  const cell = Math.min(CELL_PIXELS, 2 * Math.floor(MOST_PIXELS / Math.max(rows, columns) / 2));
  const [width, height] = [columns, rows].map((side) => (side + 2 * MARGIN) * cell);
  const image = { width, height, data: new Uint8Array(width * height * 4) };
  for (let at = 0; at < image.data.length; at += 4) image.data.set(FRAME, at);
  const board = new Brush(image, { x: MARGIN * cell, y: MARGIN * cell }, cell);

  const label = (text: string, x: number, y: number): void => write(board.at(x, y, 0.2), text, 0.15, LABEL);
  gems[0].forEach((_, col) => label(columnName(col), col + 0.5, -MARGIN / 2));
  gems.forEach((line, row) => {
    label(String(row + 1), -MARGIN / 2, row + 0.5);
    line.forEach((gem, col) => {
      const brush = board.at(col + 0.5, row + 0.5);
      brush.fill(SQUARE, SQUARES[(row + col) % 2]);
      if (gem) paintPiece(brush, gem);
    });
  });
  return image;
}

const CELL_PIXELS = 80;
/** A larger picture could pass the size of file that can be backed up. */
const MOST_PIXELS = 960;
/** In cells. */
const MARGIN = 0.5;
const FRAME = [19, 15, 43, 255];
const LABEL = [167, 159, 208];
const SQUARES = [
  [34, 31, 58],
  [48, 45, 76],
];
// prettier-ignore
const SQUARE = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]] as const;
