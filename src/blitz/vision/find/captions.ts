import { cellAt, SIDE } from '../../board.js';
import type { Image } from '../../picture.js';
import { isGem } from '../read/reading.js';
import type { Survey } from './survey.js';

/** In cells from the top: where a name may be written. The lattice is centred on the icons, so this runs into the next row. */
const BAND = { top: 0.72, height: 0.5 };
/** In levels: the least swing in lightness that is a letter's stroke. */
const STROKE = 48;
/** Most names swing this often. A gem's points, or a cell's border, swing less. */
const LEAST_SWINGS = 8;
const LEAST_WRITTEN = 0.6;
/** Shorter names show by differing between like items, over more lines of pixels in a row than a gem's tip would. */
const LEAST_VARIED = { share: 0.3, lines: 3 };

/** Whether most items have writing under them. */
export function hasCaptions(image: Image, { rectangle, cells }: Survey): boolean {
  const [width, height] = [rectangle.width / SIDE, rectangle.height / SIDE];
  const items = cells.flatMap((cell, index) =>
    isGem(cell) ? [{ letter: cell.letter, ...cellAt(index) }] : [],
  );
  const shareOf = (holds: (nth: number) => boolean): number =>
    items.filter((_, nth) => holds(nth)).length / items.length;
  let variedLines = 0;
  const lines = Array.from({ length: BAND.height * height }, (_, line) => BAND.top + line / height);
  return lines.some((down) => {
    const swings = items.map(({ row, col }) => {
      const [x, y] = [rectangle.x + col * width, rectangle.y + (row + down) * height];
      return countSwings(image, x, x + width, Math.floor(y));
    });
    const twinOf = (nth: number): number => items.findIndex(({ letter }) => letter === items[nth].letter);
    const isVaried =
      down < 1 &&
      shareOf((nth) => swings[nth] > 0) >= LEAST_WRITTEN &&
      shareOf((nth) => Math.abs(swings[nth] - swings[twinOf(nth)]) > 1) >= LEAST_VARIED.share;
    variedLines = isVaried ? variedLines + 1 : 0;
    return (
      variedLines >= LEAST_VARIED.lines || shareOf((nth) => swings[nth] >= LEAST_SWINGS) >= LEAST_WRITTEN
    );
  });
}

function countSwings({ width, height, data }: Image, left: number, right: number, y: number): number {
  let [swings, low, high, way] = [0, Infinity, -Infinity, 0];
  for (let x = Math.max(0, Math.ceil(left)); x < Math.min(width, right) && y < height; x++) {
    const at = 4 * (y * width + x);
    const light = (data[at] + 2 * data[at + 1] + data[at + 2]) / 4;
    [low, high] = [Math.min(low, light), Math.max(high, light)];
    const turn = way <= 0 && light - low > STROKE ? 1 : way >= 0 && high - light > STROKE ? -1 : 0;
    if (turn !== 0) [swings, low, high, way] = [swings + 1, light, light, turn];
  }
  return swings;
}
