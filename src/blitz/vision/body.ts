import type { ColorLetter } from '../../grid/colors.js';
import { GRID, type Patch, zoneOf, valueOf } from './patch.js';
import { BLUE, GREEN, GREY, PURPLE, RED, SHINE, WARM } from './tones.js';

/** Top left, top right, bottom left, bottom right, so many samples in. No gem reaches the outer ones. */
const cornersAt = (inset: number): number[] =>
  [inset, GRID - 1 - inset].flatMap((y) => [y * GRID + inset, y * GRID + GRID - 1 - inset]);
const CORNERS = cornersAt(1);
const INNER_CORNERS = cornersAt(2);

/** The thing in the middle of a cell, taken to be a gem. Lengths are in cells, from the cell's middle. */
export class Body {
  letter: ColorLetter = 'W';
  tone = GREY;
  /** The shares of the core that have the body's colour, another gem's colour, and near white. */
  purity = NaN;
  clash = NaN;
  shine = NaN;
  /** The cell's corners, as 0xRRGGBB. */
  readonly corners = new Int32Array(CORNERS.length);
  /** The second darkest corner: one may be in shadow, and two may be lit by a neighbour. */
  backdrop = 0;
  /** A bit for each sample that belongs to the body, a row to a word. */
  readonly outline = new Int32Array(GRID);
  area = NaN;
  x = NaN;
  y = NaN;
  width = NaN;
  height = NaN;
  /** How much the brightness varies in its very middle. Set only for a body that may be a gem. */
  grain = NaN;
}

/** The part of a cell that every gem but the triangle fills. */
export const CORE = zoneOf((x, y) => Math.hypot(x, y) < 0.29);

const FAMILIES = [RED, WARM, GREEN, BLUE, PURPLE];
const FAMILY_LETTERS = ['R', 'O', 'G', 'B', 'P'] as const;
/** A star or a multiplier whitens much of the core, so this much of one colour beats any amount of white. */
const LEAST_COLOR = 0.22;

/** How many samples of the core have each mix of the bits up to SHINE. */
const votes = new Int32Array(2 * SHINE);

/** Sets the body's colour by the commonest family in the core. A warm body is called orange for now. */
export function voteOnColor(body: Body, patch: Patch): void {
  votes.fill(0);
  for (let nth = 0; nth < CORE.length; nth++) votes[patch.tones[CORE[nth]] & (2 * SHINE - 1)]++;
  let best = 0;
  let colored = 0;
  for (let family = 0; family < FAMILIES.length; family++) {
    colored += votes[FAMILIES[family]];
    if (votes[FAMILIES[family]] > votes[FAMILIES[best]]) best = family;
  }
  const most = votes[FAMILIES[best]];
  const grey = votes[GREY] + votes[GREY | SHINE];
  const white = most < LEAST_COLOR * CORE.length && grey > most;
  body.tone = white ? GREY : FAMILIES[best];
  body.letter = white ? 'W' : FAMILY_LETTERS[best];
  body.purity = (white ? grey : most) / CORE.length;
  body.clash = (white ? colored : colored - most) / CORE.length;
  body.shine = votes[GREY | SHINE] / CORE.length;
}

/** A selected gem has a thin, bright bracket in each corner, and the board shows just inside it. */
const BRACKET = { least: 140, rise: 70 };

export function findBackdrop(body: Body, { colors }: Patch): void {
  let darkest = 0xffffff;
  let second = 0xffffff;
  for (let nth = 0; nth < CORNERS.length; nth++) {
    const outer = colors[CORNERS[nth]];
    const inner = colors[INNER_CORNERS[nth]];
    const bracketed = valueOf(outer) > Math.max(BRACKET.least, valueOf(inner) + BRACKET.rise);
    const color = (body.corners[nth] = bracketed ? inner : outer);
    if (valueOf(color) < valueOf(darkest)) {
      second = darkest;
      darkest = color;
    } else if (valueOf(color) < valueOf(second)) second = color;
  }
  body.backdrop = second;
}
