import type { ColorLetter } from '../../grid/colors.js';
import { blueOf, CORNERS, greenOf, GRID, MIDDLE, type Patch, redOf, ringOf, valueOf } from './patch.js';
import { BLUE, GREEN, GREY, hueOf, PURPLE, RED, SHINE, WARM } from './tones.js';

/** The thing in the middle of a cell, taken to be a gem. Lengths are in cells, from the cell's middle. */
export interface Body {
  letter: ColorLetter;
  tone: number;
  /** The share of the core that has the body's colour, and the share that has another gem's. */
  purity: number;
  clash: number;
  /** The mean hue of a warm body. */
  hue: number;
  /** The colour behind it, as 0xRRGGBB. */
  backdrop: number;
  /** A bit for each sample that belongs to it, a row to a word. */
  outline: Int32Array;
  area: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const CORE = ringOf(0, 0.29);
const FAMILIES = [RED, WARM, GREEN, BLUE, PURPLE];
const FAMILY_LETTERS = ['R', 'O', 'G', 'B', 'P'] as const;
/** Orange gems average 21 to 40 degrees, and yellow ones 46 to 61. */
const YELLOW_HUE = 43;
/** A star or a multiplier whitens much of the core, so this much of one colour beats any amount of white. */
const LEAST_COLOR = 0.25;
/** How far a sample must rise above the backdrop, in its strongest channel. */
const LEAST_CONTRAST = 42;
/** On a dark backdrop it must rise further: this share of the way to white. A glow is then no part of a gem. */
const CONTRAST_SHARE = { white: 0.42, colored: 0.24 };

export const createBody = (): Body => ({
  letter: 'W',
  tone: GREY,
  purity: 0.5,
  clash: 0.5,
  hue: 0.5,
  backdrop: 0,
  outline: new Int32Array(GRID),
  area: 0.5,
  x: 0.5,
  y: 0.5,
  width: 0.5,
  height: 0.5,
});

export function measureBody(body: Body, patch: Patch): void {
  voteOnColor(body, patch);
  body.backdrop = findBackdrop(patch);
  traceOutline(body, patch);
  measureExtent(body);
}

const votes = new Int32Array(2 * GREY);

function voteOnColor(body: Body, { tones, colors }: Patch): void {
  votes.fill(0);
  for (let nth = 0; nth < CORE.length; nth++) votes[tones[CORE[nth]] & (2 * GREY - 1)]++;
  let [best, colored] = [0, 0];
  for (let family = 0; family < FAMILIES.length; family++) {
    colored += votes[FAMILIES[family]];
    if (votes[FAMILIES[family]] > votes[FAMILIES[best]]) best = family;
  }
  const most = votes[FAMILIES[best]];
  const white = most < LEAST_COLOR * CORE.length && votes[GREY] > most;
  body.tone = white ? GREY : FAMILIES[best];
  body.letter = white ? 'W' : FAMILY_LETTERS[best];
  body.purity = votes[body.tone] / CORE.length;
  body.clash = (white ? colored : colored - most) / CORE.length;
  if (body.tone !== WARM) return;
  let [red, green, blue] = [0, 0, 0];
  for (let nth = 0; nth < CORE.length; nth++) {
    const color = tones[CORE[nth]] & WARM ? colors[CORE[nth]] : 0;
    red += redOf(color);
    green += greenOf(color);
    blue += blueOf(color);
  }
  body.hue = hueOf(red, green, blue);
  if (body.hue > YELLOW_HUE) body.letter = 'Y';
}

/** The second darkest corner: one may be in shadow, and two may be lit by a neighbour. */
function findBackdrop({ colors }: Patch): number {
  let [darkest, second] = [0xffffff, 0xffffff];
  for (let nth = 0; nth < CORNERS.length; nth++) {
    const color = colors[CORNERS[nth]];
    if (valueOf(color) < valueOf(darkest)) {
      second = darkest;
      darkest = color;
    } else if (valueOf(color) < valueOf(second)) second = color;
  }
  return second;
}

function traceOutline({ outline, tone, backdrop }: Body, { tones, colors }: Patch): void {
  const share = tone === GREY ? CONTRAST_SHARE.white : CONTRAST_SHARE.colored;
  const contrast = Math.max(LEAST_CONTRAST, (share * (255 - valueOf(backdrop))) | 0);
  const red = redOf(backdrop) + contrast;
  const green = greenOf(backdrop) + contrast;
  const blue = blueOf(backdrop) + contrast;
  const wanted = tone | SHINE;
  for (let y = 0, at = 0; y < GRID; y++) {
    let bits = 0;
    for (let x = 0; x < GRID; x++, at++) {
      const color = colors[at];
      // Sign bits in place of comparisons: branches here mispredict at every edge.
      const rises = (red - redOf(color)) | (green - greenOf(color)) | (blue - blueOf(color));
      bits |= ((rises & -(tones[at] & wanted)) >>> 31) << x;
    }
    outline[y] = bits;
  }
}

/** Goes out from the middle until a gap, so that a neighbour which hangs into the cell is left out. */
function measureExtent(body: Body): void {
  const { outline } = body;
  let [top, bottom] = [GRID / 2, GRID / 2];
  while (top > 0 && countBits(outline[top - 1] & INNER_COLUMNS) > 1) top--;
  while (bottom < GRID && countBits(outline[bottom] & INNER_COLUMNS) > 1) bottom++;
  let [once, twice, area] = [0, 0, 0];
  for (let y = top; y < bottom; y++) {
    twice |= once & outline[y];
    once |= outline[y];
    area += countBits(outline[y]);
  }
  let [left, right] = [GRID / 2, GRID / 2];
  while (left > 0 && (twice >> (left - 1)) & 1) left--;
  while ((twice >> right) & 1) right++;
  body.area = area / (GRID * GRID);
  body.x = ((left + right - 1) / 2 - MIDDLE) / GRID;
  body.y = ((top + bottom - 1) / 2 - MIDDLE) / GRID;
  body.width = (right - left) / GRID;
  body.height = (bottom - top) / GRID;
}

/** All but the outer three each side, where a selected gem's brackets stand. */
const INNER_COLUMNS = ((1 << (GRID - 6)) - 1) << 3;

export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
