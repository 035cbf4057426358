import { type Body, CORE } from './body.js';
import { blueOf, greenOf, GRID, MIDDLE, type Patch, redOf, zoneOf, valueOf, whitenessOf } from './patch.js';

// The measures that tell special gems apart. They follow the body's own centre, not the cell's.

export const HEART = zoneOf((x, y) => Math.hypot(x, y) < 0.17);
const RAY_COUNT = 16;
/** In samples: the furthest that a measure follows a body from the cell's middle. */
export const MOST_SHIFT = 2;
const SHIFTS = 2 * MOST_SHIFT + 1;

/** For each shift in turn, the samples along every ray. Rays go clockwise, from just below "right". */
export interface Band {
  samples: Uint16Array;
  depth: number;
}

/** The band between two distances from the middle, in cells. */
export function bandOf(inner: number, outer: number): Band {
  const depth = Math.round((outer - inner) * GRID) + 1;
  const place = (offset: number): number => Math.max(0, Math.min(GRID - 1, Math.round(MIDDLE + offset)));
  const samples = new Uint16Array(SHIFTS * SHIFTS * RAY_COUNT * depth).map((_, nth) => {
    const radius = inner * GRID + (nth % depth);
    const angle = (2 * Math.PI * ((Math.floor(nth / depth) % RAY_COUNT) + 0.5)) / RAY_COUNT;
    const shift = Math.floor(nth / depth / RAY_COUNT);
    const [dx, dy] = [(shift % SHIFTS) - MOST_SHIFT, Math.floor(shift / SHIFTS) - MOST_SHIFT];
    return place(dy + radius * Math.sin(angle)) * GRID + place(dx + radius * Math.cos(angle));
  });
  return { samples, depth };
}

/** A bit for each ray along which the band meets a tone, at least as bright as `least`. */
export function castRays(
  patch: Patch,
  band: Band,
  dx: number,
  dy: number,
  tone: number,
  least: number,
): number {
  const { tones, colors } = patch;
  const { samples, depth } = band;
  let met = 0;
  let nth = startOf(dx, dy, depth);
  for (let ray = 0; ray < RAY_COUNT; ray++) {
    for (const end = nth + depth; nth < end; nth++) {
      const at = samples[nth];
      if ((tones[at] & tone) !== 0 && valueOf(colors[at]) >= least) met |= 1 << ray;
    }
  }
  return met;
}

/** Whether a tone occurs anywhere on the rays that point right, down, left and up. It is a quick first test. */
export function touchesAxes(
  { tones }: Patch,
  { samples, depth }: Band,
  { x, y }: Body,
  tone: number,
): boolean {
  const first = startOf(stepsOf(x), stepsOf(y), depth);
  let seen = 0;
  for (let ray = 0; ray < RAY_COUNT; ray += RAY_COUNT / 4) {
    for (let step = 0; step < depth; step++) seen |= tones[samples[first + ray * depth + step]];
  }
  return (seen & tone) !== 0;
}

const startOf = (dx: number, dy: number, depth: number): number =>
  ((dy + MOST_SHIFT) * SHIFTS + dx + MOST_SHIFT) * RAY_COUNT * depth;

/** An offset in cells as whole samples, rounded toward the middle. */
export const stepsOf = (offset: number): number =>
  Math.max(-MOST_SHIFT, Math.min(MOST_SHIFT, (offset * GRID * 1.01) | 0));

export const shiftOf = ({ x, y }: Body): number => stepsOf(y) * GRID + stepsOf(x);

/** One arm this faint already shows that there is no cross. */
const FAINT_ARM = 40;

/** How much whiter the weakest arm of an upright cross is than what lies to both sides of it. */
export function measureCross({ colors }: Patch, shift: number): number {
  const centre = (GRID / 2) * GRID + GRID / 2 + shift;
  const right = measureArm(colors, centre, 1, GRID);
  if (right < FAINT_ARM) return right;
  return Math.min(
    right,
    measureArm(colors, centre - 1, -1, GRID),
    measureArm(colors, centre, GRID, 1),
    measureArm(colors, centre - GRID, -GRID, 1),
  );
}

function measureArm(colors: Int32Array, start: number, along: number, across: number): number {
  let sum = 0;
  for (let step = 2; step < 5; step++) {
    const at = start + step * along;
    let ridge = 0;
    for (let side = -2; side < 2; side++) ridge = Math.max(ridge, whitenessOf(colors[at + side * across]));
    sum += ridge - (whitenessOf(colors[at - 3 * across]) + whitenessOf(colors[at + 2 * across])) / 2;
  }
  return sum / 3;
}

/** The mean step in brightness between neighbouring samples of a zone: facets give little, engraving much. */
export function measureGrain({ colors }: Patch, zone: Uint16Array, shift = 0): number {
  let sum = 0;
  for (let nth = 0; nth < zone.length; nth++) {
    const at = zone[nth] + shift;
    const here = lightOf(colors[at]);
    sum += Math.abs(here - lightOf(colors[at + 1])) + Math.abs(here - lightOf(colors[at + GRID]));
  }
  return sum / (6 * zone.length);
}

const lights = new Uint16Array(CORE.length);

/** The range of lightness, from lower to upper quartile, of the core's samples that have the body's colour. */
export function measureShading({ tones, colors }: Patch, { tone }: Body): number {
  let count = 0;
  for (const at of CORE) if (tones[at] & tone) lights[count++] = lightOf(colors[at]);
  const sorted = lights.subarray(0, count).sort();
  return (sorted[(3 * count) >> 2] - sorted[count >> 2]) / 3;
}

const lightOf = (color: number): number => redOf(color) + greenOf(color) + blueOf(color);
