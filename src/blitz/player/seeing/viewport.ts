import type { Cell } from '../../../grid/cell.js';
import { SIDE } from '../../board.js';
import type { Point, Rectangle } from '../../../image/picture.js';
import type { FoundBoard } from '../../vision/find/find-board.js';
import type { Reader } from '../../vision/read/reading.js';
import type { Frame } from '../ports.js';

/** Where a board is, and what to grab to see it, both in the mouse's units. */
export interface Viewport {
  board: Rectangle;
  region: Rectangle;
  reader: Reader;
}

/** In cells. Enough for a flame's rim, and for --image to find the board in a recorded frame. */
const MARGIN = 0.2;

/** From a board's rectangle in the pixels of a whole-screen frame. */
export function viewportOf(
  { image, region: screen }: Frame,
  { rectangle: pixels, reader }: FoundBoard,
): Viewport {
  const [scaleX, scaleY] = [screen.width / image.width, screen.height / image.height];
  const board = {
    x: screen.x + pixels.x * scaleX,
    y: screen.y + pixels.y * scaleY,
    width: pixels.width * scaleX,
    height: pixels.height * scaleY,
  };
  const margin = (MARGIN * board.width) / SIDE;
  const x = Math.max(screen.x, Math.floor(board.x - margin));
  const y = Math.max(screen.y, Math.floor(board.y - margin));
  const right = Math.min(screen.x + screen.width, Math.ceil(board.x + board.width + margin));
  const bottom = Math.min(screen.y + screen.height, Math.ceil(board.y + board.height + margin));
  return { board, region: { x, y, width: right - x, height: bottom - y }, reader };
}

/** Where a rectangle in the mouse's units lies in a frame's pixels. */
export function pixelsIn({ image, region }: Frame, { x, y, width, height }: Rectangle): Rectangle {
  const [scaleX, scaleY] = [image.width / region.width, image.height / region.height];
  return {
    x: (x - region.x) * scaleX,
    y: (y - region.y) * scaleY,
    width: width * scaleX,
    height: height * scaleY,
  };
}

export function centreOf({ board }: Viewport, { row, col }: Cell): Point {
  return {
    x: Math.round(board.x + ((col + 0.5) * board.width) / SIDE),
    y: Math.round(board.y + ((row + 0.5) * board.height) / SIDE),
  };
}

/** In cells. Two sightings of a board that has not moved differ by less. */
const SAME_PLACE = 0.1;

export function isSamePlace({ board: a }: Viewport, { board: b }: Viewport): boolean {
  const gaps = [a.x - b.x, a.y - b.y, a.x + a.width - b.x - b.width, a.y + a.height - b.y - b.height];
  return gaps.every((gap) => Math.abs(gap) <= (SAME_PLACE * a.width) / SIDE);
}

/** In another place, but at the same height and of the same size. */
export function isBeside(one: Viewport, other: Viewport): boolean {
  return (
    !isSamePlace(one, other) && isSamePlace({ ...one, board: { ...one.board, x: other.board.x } }, other)
  );
}
