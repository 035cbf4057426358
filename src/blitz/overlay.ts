import type { Cell } from '../grid/cell.js';
import { type Board, CELL_COUNT, cellAt, indexOf, KIND_MARKS, SIDE, type Swap } from './board.js';
import type { Image, Point, Rectangle } from '../image/picture.js';
import { drawLine, drawText, type Ink } from '../image/pen.js';

const WHITE: Ink = [255, 255, 255];
const BLACK: Ink = [0, 0, 0];
const GRID: Ink = [0, 255, 255];
const LETTER_INKS: Record<string, Ink> = {
  R: [255, 90, 90],
  O: [255, 160, 50],
  Y: [255, 240, 60],
  G: [80, 240, 100],
  B: [90, 170, 255],
  P: [255, 110, 255],
};
/** A dot of the lettering is this share of a cell, so that a label hides only a corner of its gem. */
const DOT = 1 / 26;

/** A copy of the picture with the grid, each cell's reading, and an arrow for the best move. */
export function drawOverlay(image: Image, rectangle: Rectangle, board: Board, bestMove?: Swap): Image {
  const copy = { width: image.width, height: image.height, data: Uint8Array.from(image.data) };
  const dot = Math.max(1, Math.round((rectangle.width / SIDE) * DOT));
  const pointAt = ({ row, col }: Cell, inset = 0): Point => ({
    x: rectangle.x + ((col + inset) * rectangle.width) / SIDE,
    y: rectangle.y + ((row + inset) * rectangle.height) / SIDE,
  });
  for (let line = 0; line <= SIDE; line++) {
    drawLine(copy, pointAt({ row: line, col: 0 }), pointAt({ row: line, col: SIDE }), 1, GRID);
    drawLine(copy, pointAt({ row: 0, col: line }), pointAt({ row: SIDE, col: line }), 1, GRID);
  }
  const marks = new Map(board.specials.map((special) => [indexOf(special), KIND_MARKS[special.kind]]));
  for (let index = 0; index < CELL_COUNT; index++) {
    const cell = cellAt(index);
    const letter = board.rows[cell.row][cell.col];
    drawText(copy, letter + (marks.get(index) ?? ''), pointAt(cell), dot, LETTER_INKS[letter] ?? WHITE);
  }
  if (bestMove) {
    const [from, to] = [pointAt(bestMove.from, 0.5), pointAt(bestMove.to, 0.5)];
    drawArrow(copy, from, to, dot + 4, BLACK);
    drawArrow(copy, from, to, dot + 1, WHITE);
  }
  return copy;
}

function drawArrow(image: Image, from: Point, to: Point, thickness: number, ink: Ink): void {
  const back = { x: (from.x - to.x) / 4, y: (from.y - to.y) / 4 };
  drawLine(image, from, to, thickness, ink);
  for (const side of [-1, 1]) {
    const barb = { x: to.x + back.x + side * back.y, y: to.y + back.y + side * back.x };
    drawLine(image, barb, to, thickness, ink);
  }
}
