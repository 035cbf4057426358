import type { Body } from './body.js';
import { GRID, MIDDLE, type Patch, ringOf, shareOf, valueOf, whitenessOf } from './patch.js';

// The measures that tell special gems apart. Each follows the body's own centre, not the cell's.

const RAY_COUNT = 16;
/** From the middle outward. Ray 0 points right, and ray 4 down. */
const RAYS = Array.from({ length: RAY_COUNT }, (_, ray) => (2 * Math.PI * (ray + 0.5)) / RAY_COUNT);

export interface Band {
  xs: Int8Array;
  ys: Int8Array;
  depth: number;
}

/** Points along every ray, between two distances from the middle. */
export function bandOf(inner: number, outer: number): Band {
  const depth = Math.round((outer - inner) * GRID) + 1;
  const along = (axis: (angle: number) => number): Int8Array =>
    Int8Array.from(
      RAYS.flatMap((angle) =>
        Array.from({ length: depth }, (_, step) => Math.round(MIDDLE + (inner * GRID + step) * axis(angle))),
      ),
    );
  return { xs: along(Math.cos), ys: along(Math.sin), depth };
}

/** The share of directions in which a band meets a tone that stands out from the backdrop. */
export function surround({ tones, colors }: Patch, body: Body, band: Band, tone: number, rise = 40): number {
  const { xs, ys, depth } = band;
  const [dx, dy] = [stepsOf(body.x), stepsOf(body.y)];
  const least = valueOf(body.backdrop) + rise;
  let met = 0;
  for (let ray = 0; ray < RAY_COUNT; ray++) {
    for (let nth = ray * depth; nth < (ray + 1) * depth; nth++) {
      const at = clamp(ys[nth] + dy) * GRID + clamp(xs[nth] + dx);
      if ((tones[at] & tone) === 0 || valueOf(colors[at]) < least) continue;
      met++;
      break;
    }
  }
  return met / RAY_COUNT;
}

export const HEART = ringOf(0, 0.17);

export function shareAround(patch: Patch, body: Body, zone: Uint16Array, tone: number): number {
  return shareOf(patch, zone, tone, stepsOf(body.y) * GRID + stepsOf(body.x));
}

/** How much whiter the weakest arm of an upright cross is than what lies to both sides of it. */
export function measureCross({ colors }: Patch, body: Body): number {
  const centre = (GRID / 2 + stepsOf(body.y)) * GRID + GRID / 2 + stepsOf(body.x);
  return Math.min(
    measureArm(colors, centre, 1, GRID),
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
export function measureGrain({ colors }: Patch, zone: Uint16Array, body?: Body): number {
  const shift = body ? stepsOf(body.y) * GRID + stepsOf(body.x) : 0;
  let sum = 0;
  for (let nth = 0; nth < zone.length; nth++) {
    const at = zone[nth] + shift;
    const here = lightOf(colors[at]);
    sum += Math.abs(here - lightOf(colors[at + 1])) + Math.abs(here - lightOf(colors[at + GRID]));
  }
  return sum / (6 * zone.length);
}

const lightOf = (color: number): number => (color >> 16) + ((color >> 8) & 255) + (color & 255);
const stepsOf = (offset: number): number => Math.max(-2, Math.min(2, Math.trunc(offset * GRID * 1.01)));
const clamp = (place: number): number => Math.max(0, Math.min(GRID - 1, place));
