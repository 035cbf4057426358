import { GemtoolError } from '../../../errors.js';
import { CELL_COUNT } from '../../board.js';
import type { Image, Rectangle } from '../../picture.js';
import { searchBoards } from '../../vision/find-board.js';
import { findBoardByPixel, readBoardByPixel } from '../../vision/one-pixel.js';
import { readCells } from '../../vision/read-board.js';
import { isGem } from '../../vision/reading.js';
import { looksLikeBoard } from '../classic-player.js';
import type { Finder } from './lookout.js';

export type Method = 'lattice' | 'pixel';

/** How a method finds boards. A given region replaces the search, but still has to show gems. */
export function finderFor(method: Method, region?: Rectangle): Finder {
  return (image) => {
    if (region) checkRegion(region, image);
    if (method === 'pixel') {
      const rectangle = region ?? findBoardByPixel(image);
      return rectangle && looksLikeBoard(readBoardByPixel(image, rectangle)) ? [rectangle] : [];
    }
    if (!region) return searchBoards(image).boards.map(({ rectangle }) => rectangle);
    return readCells(image, region).filter(isGem).length >= CELL_COUNT / 2 ? [region] : [];
  };
}

/** Refuses a --region that does not lie on the picture, give or take the few pixels that a tight crop cuts. */
function checkRegion({ x, y, width, height }: Rectangle, image: Image): void {
  const slack = width * CROP_SLACK;
  if (Math.min(x, y, image.width - x - width, image.height - y - height) >= -slack) return;
  const size = `${image.width}x${image.height}`;
  throw new GemtoolError(
    'usage',
    `--region ${x},${y},${width},${height} does not fit in the ${size} picture`,
    {
      hint: "give the board's left, top, width and height in pixels, or leave --region out",
    },
  );
}

/** A quarter of a cell, so every cell's centre is still on the picture. */
const CROP_SLACK = 1 / 32;
