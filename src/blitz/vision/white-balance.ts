import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';

/** For each of red, green and blue in turn, the corrected level of each of the 256. */
export type Levels = Uint8ClampedArray;

/** Where a cell is probed, each way. */
const PROBES = [0.32, 0.44, 0.56, 0.68];
/** The brightest fiftieth of the probes stands for white. */
const WHITE_SHARE = 0.02;
/** A channel weaker than this, beside the strongest, is missing from the gems and not from the screen. */
const WEAKEST_CHANNEL = 0.35;
/** A dim picture is brightened only so far, or an empty board's noise would turn into gems. */
const DIMMEST_WHITE = 170;

const TRUE_WHITE = 246;

const columns = new Int32Array(SIDE * PROBES.length);
const counts = new Uint16Array(3 * 256);
const levels: Levels = new Uint8ClampedArray(3 * 256);

/**
 * Undoes a night light or a colour profile. Some gem always drives each channel to the top,
 * so a channel's brightest probes show how far the screen has turned it down. It gives nothing where it has not.
 * The result is reused.
 */
export function balanceWhite({ width, height, data }: Image, board: Rectangle): Levels | undefined {
  counts.fill(0);
  const lines = SIDE * PROBES.length;
  for (let col = 0; col < lines; col++) columns[col] = placeProbe(col, board.x, board.width, width);
  for (let row = 0; row < lines; row++) {
    const start = width * placeProbe(row, board.y, board.height, height);
    for (let col = 0; col < lines; col++) {
      const at = 4 * (start + columns[col]);
      counts[data[at]]++;
      counts[256 + data[at + 1]]++;
      counts[512 + data[at + 2]]++;
    }
  }
  const tops = [0, 256, 512].map((channel) => findTop(channel, lines * lines * WHITE_SHARE));
  if (Math.min(...tops) >= TRUE_WHITE) return undefined;
  const strongest = Math.max(1, ...tops);
  tops.forEach((top, channel) => {
    const tint = top < strongest * WEAKEST_CHANNEL ? 1 : top / strongest;
    const gain = 255 / (tint * Math.max(strongest, DIMMEST_WHITE));
    for (let level = 0; level < 256; level++) levels[channel * 256 + level] = level * gain;
  });
  return levels;
}

function placeProbe(line: number, start: number, length: number, limit: number): number {
  const cells = Math.floor(line / PROBES.length) + PROBES[line % PROBES.length];
  return Math.max(0, Math.min(limit - 1, Math.floor(start + (cells * length) / SIDE)));
}

function findTop(channel: number, wanted: number): number {
  let level = 255;
  for (let seen = counts[channel + level]; level > 0 && seen < wanted;) seen += counts[channel + --level];
  return level;
}
