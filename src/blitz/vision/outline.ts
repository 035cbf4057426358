import type { Body } from './body.js';
import { blueOf, greenOf, GRID, MIDDLE, type Patch, redOf, valueOf } from './patch.js';
import { GREY, SHINE, toneOf, WARM } from './tones.js';

/** How far a sample must rise, in some channel, above a backdrop of its own colour. */
const LEAST_CONTRAST = 42;
/** Above any backdrop it must rise this share of the way to white. Glows are pale, and scenery is often brown. */
const CONTRAST_SHARE = { white: 0.42, warm: 0.32, other: 0.24 };
/** All but the outer three each side, where a selected gem's brackets stand. */
const INNER_COLUMNS = ((1 << (GRID - 6)) - 1) << 3;
/** No gem lines this many samples of one side of its cell. A window or a banner does. */
const WALL = 17;

/** Marks the samples that have the body's colour and stand out from the backdrop, and measures them. */
export function traceOutline(body: Body, { tones, colors }: Patch): void {
  const { outline, tone, backdrop } = body;
  const contrast = chooseContrast(tone, backdrop);
  // All three channels are compared in one addition, with no branch: each is halved, and lifted so that
  // it carries into its top bit just when it has risen far enough.
  const lift = (level: number): number => Math.max(0, 127 - ((level + contrast) >> 1));
  const lifts = (lift(redOf(backdrop)) << 16) | (lift(greenOf(backdrop)) << 8) | lift(blueOf(backdrop));
  const wanted = tone | SHINE;
  const side = outline.length;
  for (let y = 0, at = 0; y < side; y++) {
    let bits = 0;
    for (let x = 0; x < side; x++, at++) {
      const risen = (((colors[at] >> 1) & 0x7f7f7f) + lifts) & 0x808080;
      bits |= (((0 - risen) & (0 - (tones[at] & wanted))) >>> 31) << x;
    }
    outline[y] = bits;
  }
  measureExtent(body);
}

function chooseContrast(tone: number, backdrop: number): number {
  const share = CONTRAST_SHARE[tone === GREY ? 'white' : tone === WARM ? 'warm' : 'other'];
  const contrast = (share * (255 - valueOf(backdrop))) | 0;
  const alike = toneOf(redOf(backdrop), greenOf(backdrop), blueOf(backdrop)) & tone;
  return alike ? Math.max(LEAST_CONTRAST, contrast) : contrast;
}

/** Goes out from the middle until a gap, so that a neighbour which hangs into the cell is left out. */
function measureExtent(body: Body): void {
  const { outline } = body;
  let top = GRID / 2;
  let bottom = GRID / 2;
  while (top > 0 && countBits(outline[top - 1] & INNER_COLUMNS) > 1) top--;
  while (bottom < GRID && countBits(outline[bottom] & INNER_COLUMNS) > 1) bottom++;
  let once = 0;
  let twice = 0;
  let area = 0;
  for (let y = top; y < bottom; y++) {
    twice |= once & outline[y];
    once |= outline[y];
    area += countBits(outline[y]);
  }
  let left = GRID / 2;
  let right = GRID / 2;
  while (left > 0 && (twice >> (left - 1)) & 1) left--;
  while ((twice >> right) & 1) right++;
  body.area = area / (GRID * GRID);
  body.x = ((left + right - 1) / 2 - MIDDLE) / GRID;
  body.y = ((top + bottom - 1) / 2 - MIDDLE) / GRID;
  body.width = (right - left) / GRID;
  body.height = (bottom - top) / GRID;
}

/** The body runs on along the cell's top, left or right. Not the bottom, where Blazing Speed's fire burns. */
export function meetsWall({ outline }: Body): boolean {
  let left = 0;
  let right = 0;
  for (let y = 0; y < GRID; y++) {
    left += (outline[y] >> 1) & 1;
    right += (outline[y] >> (GRID - 2)) & 1;
  }
  return Math.max(left, right, countBits(outline[1])) >= WALL;
}

/** How many samples of the body lie in one part of the cell. */
export function countWithin({ outline }: Body, part: Int32Array): number {
  let count = 0;
  for (let y = 0; y < GRID; y++) count += countBits(outline[y] & part[y]);
  return count;
}

/** In how many samples of one part of the cell two bodies differ. */
export function countDifferences(first: Body, second: Body, part: Int32Array): number {
  let count = 0;
  for (let y = 0; y < GRID; y++) count += countBits((first.outline[y] ^ second.outline[y]) & part[y]);
  return count;
}

/** A part of the cell, a row to a word. The test takes x and y in cells from the middle. */
export function partOf(holds: (x: number, y: number) => boolean): Int32Array {
  return new Int32Array(GRID).map((_, y) => {
    let bits = 0;
    for (let x = 0; x < GRID; x++) if (holds((x - MIDDLE) / GRID, (y - MIDDLE) / GRID)) bits |= 1 << x;
    return bits;
  });
}

export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
