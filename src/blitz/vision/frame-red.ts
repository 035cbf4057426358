import { type Image, offsetOf, type Rectangle } from '../../image/picture.js';
import { SIDE } from '../board.js';
import { median } from './median.js';

/** In cells, over the board's top edge. */
const HEIGHTS = [0.03, 0.06, 0.09];
const PLACES = 16;

/** How much more red than green the frame over a board has. A spark or a score over part of it changes nothing. */
export function readFrameRed(image: Image, board: Rectangle): number {
  const redAt = (place: number, height: number): number => {
    const x = board.x + ((place + 0.5) * board.width) / PLACES;
    const at = offsetOf(image, x, board.y - (height * board.height) / SIDE);
    return image.data[at] - image.data[at + 1];
  };
  const sums = Array.from({ length: PLACES }, (_, place) =>
    HEIGHTS.reduce((sum, height) => sum + redAt(place, height), 0),
  );
  return median(sums) / HEIGHTS.length;
}
