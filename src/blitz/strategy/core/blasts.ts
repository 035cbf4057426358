import { POINTS } from '../../rules/points.js';
import { countBits, countBoth, lowestBit, TOP_ROW, transposed } from './bits.js';
import type { Outcome } from './outcome.js';
import { colorAt, gemsOfColor, type Half, halfAt, type Position } from './position.js';

/** What two hypercubes remove. It follows the seven colours. */
export const ALL_COLORS = 8;

export function lightCube(position: Position, spot: number, color: number): void {
  const half = halfAt(position, spot);
  half.doomed |= 1 << spot;
  half.lit |= 1 << spot;
  cubeColors[spot] = color;
}

/** Sets off every lit gem, and each special that the blasts reach, in reading order. */
export function setOffBlasts(position: Position, outcome: Outcome): void {
  const { left, right } = position;
  while ((left.lit | right.lit) !== 0) {
    const spot = transposed(Math.min(firstLit(left, 0), firstLit(right, 32)));
    const half = halfAt(position, spot);
    const bit = 1 << spot;
    half.lit &= ~bit;
    if (half.cubes & bit) {
      const color = cubeColors[spot];
      const removed =
        strike(left, 0, reachOfCube(left, color), color) +
        strike(right, 32, reachOfCube(right, color), color);
      outcome.points += POINTS.hypercube * (removed + 1);
      outcome.cubesSetOff++;
      continue;
    }
    const isStar = (half.stars & bit) !== 0;
    const reach = isStar ? STAR_REACH : FLAME_REACH;
    const color = colorAt(position, spot);
    strike(left, 0, reach[2 * spot], color);
    strike(right, 32, reach[2 * spot + 1], color);
    const gems = countBoth(reach[2 * spot], reach[2 * spot + 1]);
    outcome.points += isStar ? POINTS.star * gems : POINTS.flame * (gems - 1);
    if (isStar) outcome.starsSetOff++;
    else outcome.flamesSetOff++;
  }
}

/** The colour that each lit hypercube will remove. */
const cubeColors = new Uint8Array(64);

const FLAME_REACH = tabulateReach((rows, cols) => rows <= 1 && cols <= 1);
const STAR_REACH = tabulateReach((rows, cols) => rows === 0 || cols === 0);

/** For each spot, the left and right halves of the cells that are within reach. */
function tabulateReach(reaches: (rowsAway: number, colsAway: number) => boolean): Int32Array {
  const table = new Int32Array(128);
  for (let spot = 0; spot < 64; spot++) {
    for (let other = 0; other < 64; other++) {
      if (reaches(Math.abs((spot & 7) - (other & 7)), Math.abs((spot >> 3) - (other >> 3)))) {
        table[2 * spot + (other >> 5)] |= 1 << other;
      }
    }
  }
  return table;
}

function reachOfCube(half: Half, color: number): number {
  return color === ALL_COLORS ? -1 : gemsOfColor(half, color);
}

/** Its index in reading order, or 64 if nothing is lit. */
function firstLit({ lit }: Half, offset: number): number {
  if (lit === 0) return 64;
  let row = TOP_ROW;
  while ((lit & row) === 0) row <<= 1;
  return transposed(offset + lowestBit(lit & row));
}

/** Returns how many gems were newly hit. */
function strike(half: Half, offset: number, reach: number, color: number): number {
  const hit = reach & ~half.doomed;
  half.doomed |= hit;
  half.lit |= hit & (half.flames | half.stars | half.cubes);
  for (let cubes = hit & half.cubes; cubes !== 0; cubes &= cubes - 1)
    cubeColors[offset + lowestBit(cubes)] = color;
  return countBits(hit);
}
