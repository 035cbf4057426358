import { findColorLetter } from '../../grid/colors.js';
import { type Corner, CUTS, facetsOf, regular, shade, tableOf } from '../../grid/gem-cuts.js';
import type { Brush } from '../../image/brush.js';
import { write } from '../../image/lettering.js';
import { type Gem, hasFlag, typeNames } from '../format/gem.js';

/** The brush's unit is one cell, and its origin the cell's centre. Each colour and kind has a shape of its own. */
export function paintPiece(brush: Brush, gem: Gem): void {
  const color = findColorLetter(gem.color);
  if (hasFlag(gem, 'flame')) paintFlames(brush);
  const body = brush.at(0, 0, hasFlag(gem, 'flame') ? 0.78 : 1);
  if (color && !hasFlag(gem, 'coal')) {
    body.fill(CUTS[color].outline, shade(color, -0.45), 0.012);
    for (const { corners, light } of facetsOf(color)) body.fill(corners, shade(color, light));
    body.fill(tableOf(color).corners, shade(color, 0.15));
  } else {
    body.fill(LUMP, color ? shade(color, 0) : GREY, 0.025);
    body.fill(LUMP, BLACK);
    body.fill(shape(-0.26, -0.1, -0.1, -0.27, 0.12, -0.2, -0.04, 0.02), DARK);
  }
  for (const name of typeNames(gem)) MARKS[name]?.(brush, gem);
}

const [BLACK, DARK, GREY, STEEL, WHITE] = [14, 62, 120, 205, 255].map((level) => [level, level, level]);
const [GOLD, EMBER, BLOOD, LEAF, FROST, VIOLET] = [
  [255, 214, 70],
  [245, 110, 20],
  [225, 30, 45],
  [70, 190, 70],
  [175, 230, 255],
  [190, 120, 255],
];
const LUMP = shape(-0.38, -0.08, -0.16, -0.36, 0.2, -0.32, 0.39, -0.02, 0.27, 0.31, -0.04, 0.37, -0.31, 0.24);
const BOLT = shape(0.12, -0.38, -0.2, 0.06, -0.02, 0.06, -0.12, 0.38, 0.2, -0.08, 0.02, -0.08);

type Mark = (brush: Brush, gem: Gem) => void;

const MARKS: Partial<Record<string, Mark>> = {
  lightning: (brush) => paintEdged(brush, BOLT, WHITE),
  supernova: (brush) => paintEdged(brush, star(4, 0.44, 0.11), WHITE),
  fruit: (brush) => {
    brush.stroke(shape(0, -0.12, -0.03, -0.42), 0.09, BLACK);
    brush.stroke(shape(0, -0.12, -0.03, -0.42), 0.05, [150, 95, 45]);
    paintEdged(brush, shape(0, -0.24, 0.1, -0.42, 0.38, -0.45, 0.27, -0.24), LEAF);
  },
  ice: (brush) => {
    for (const [x, y] of regular(6, 0.3, 0)) brush.stroke(shape(0, 0, x, y), 0.1, BLACK);
    for (const [x, y] of regular(6, 0.3, 0)) brush.stroke(shape(0, 0, x, y), 0.05, FROST);
  },
  bomb: (brush, { counter }) => {
    brush.stroke(shape(0.14, -0.18, 0.27, -0.33), 0.07, BLACK);
    paintEdged(brush.at(0.31, -0.36), star(5, 0.12, 0.05), GOLD);
    brush.stroke(shape(0, 0), 0.52, BLACK);
    paintCounter(brush, counter);
  },
  doom: (brush, { counter }) => {
    brush.fill(star(8, 0.45, 0.29), BLOOD, 0.025);
    brush.fill(star(8, 0.45, 0.29), BLACK);
    paintCounter(brush, counter);
  },
  locked: (brush, gem) =>
    paintPadlock(hasFlag(gem, 'bomb') ? brush.at(-0.3, 0.28, 0.6) : brush.at(0, 0.04), STEEL),
  'lock-forming': (brush) => paintPadlock(brush.at(0.3, 0.3, 0.55), STEEL),
  'doom-forming': (brush) => paintPadlock(brush.at(0.3, 0.3, 0.55), BLOOD),
  pinned: (brush) => {
    for (const [x, y] of regular(4, 0.55, 0.5)) brush.stroke(shape(x, y), 0.1, STEEL);
  },
  sparkles: (brush) => paintEdged(brush.at(-0.28, -0.28), star(4, 0.17, 0.05), VIOLET),
  skull: paintCross,
  angel: paintCross,
};

function paintFlames(brush: Brush): void {
  brush.fill(star(12, 0.49, 0.37), EMBER);
  brush.fill(star(12, 0.43, 0.33), GOLD);
  brush.stroke(shape(0, 0), 0.66, [90, 30, 10]);
}

function paintCounter(brush: Brush, counter: number): void {
  const text = String(counter);
  write(brush.at(0, 0, Math.min(0.27, 0.42 / text.length)), text, 0.18, WHITE);
}

function paintPadlock(brush: Brush, ink: number[]): void {
  const shackle = shape(-0.11, 0, -0.11, -0.15, -0.05, -0.22, 0.05, -0.22, 0.11, -0.15, 0.11, 0);
  brush.stroke(shackle, 0.11, BLACK);
  brush.stroke(shackle, 0.055, ink);
  paintEdged(brush, shape(-0.18, -0.04, 0.18, -0.04, 0.18, 0.22, -0.18, 0.22), ink);
  brush.stroke(shape(0, 0.06, 0, 0.13), 0.06, BLACK);
}

/** For a gem that crashes the game. */
function paintCross(brush: Brush): void {
  for (const [width, ink] of [
    [0.15, BLACK],
    [0.08, BLOOD],
  ] as const)
    for (const side of [-0.3, 0.3]) brush.stroke(shape(-0.3, side, 0.3, -side), width, ink);
}

function paintEdged(brush: Brush, corners: Corner[], ink: number[]): void {
  brush.fill(corners, BLACK, 0.028);
  brush.fill(corners, ink);
}

function star(points: number, outer: number, inner: number): Corner[] {
  const dips = regular(points, inner, 0.5);
  return regular(points, outer, 0).flatMap((tip, nth) => [tip, dips[nth]]);
}

/** From x and y by turns. */
function shape(...places: number[]): Corner[] {
  return Array.from({ length: places.length / 2 }, (_, nth) => [places[2 * nth], places[2 * nth + 1]]);
}
