import { andAbove, countBits, lowered, TOP_ROW } from './bits.js';
import { ALL_COLORS, lightCube, setOffBlasts } from './blasts.js';
import { markLines } from './lines.js';
import { type Outcome, resetOutcome } from './outcome.js';
import { colorAt, copyHalf, firstSpot, type Half, halfAt, type Position, secondSpot } from './position.js';

/**
 * Plays a legal swap and its cascades, as `playTurn` in the rules engine does, but with no allocation.
 * After each wave, the gaps take their colours from the next of `refills`. Past its end they stay blank.
 */
export function playSwap(
  position: Position,
  code: number,
  outcome: Outcome,
  refills: readonly Position[],
  blazing: boolean,
): void {
  startSwap(position, code, outcome);
  playWaves(position, outcome, refills, blazing);
}

export function playWaves(
  position: Position,
  outcome: Outcome,
  refills: readonly Position[],
  blazing: boolean,
): void {
  while (markWave(position, outcome, blazing && outcome.waves === 0)) {
    const refill = outcome.waves < refills.length ? refills[outcome.waves] : undefined;
    collapse(position.left, refill?.left, outcome);
    collapse(position.right, refill?.right, outcome);
    outcome.waves++;
  }
}

export const NO_REFILLS: readonly Position[] = [];

export function startSwap(position: Position, code: number, outcome: Outcome): void {
  const one = firstSpot(code);
  const other = secondSpot(code);
  resetOutcome(outcome);
  forgetWave(position.left);
  forgetWave(position.right);
  exchange(halfAt(position, one), one, halfAt(position, other), other);
  const oneColor = colorAt(position, one);
  const otherColor = colorAt(position, other);
  if (otherColor === 0) lightCube(position, other, oneColor === 0 ? ALL_COLORS : oneColor);
  else if (oneColor === 0) lightCube(position, one, otherColor);
}

/** Dooms all that the next wave clears. Returns whether there is anything. */
export function markWave(position: Position, outcome: Outcome, blazing: boolean): boolean {
  const { left, right } = position;
  markLines(position, outcome);
  if ((left.doomed | right.doomed) === 0) return false;
  left.lit |= left.doomed & (left.flames | left.stars | (blazing ? left.moved : 0));
  right.lit |= right.doomed & (right.flames | right.stars | (blazing ? right.moved : 0));
  if ((left.lit | right.lit) !== 0) setOffBlasts(position, outcome);
  return true;
}

export function forgetWave(half: Half): void {
  half.moved = half.doomed = half.lit = half.newFlames = half.newStars = half.newCubes = 0;
}

function exchange(one: Half, from: number, other: Half, to: number): void {
  const color0 = differ(one.color0, from, other.color0, to);
  const color1 = differ(one.color1, from, other.color1, to);
  const color2 = differ(one.color2, from, other.color2, to);
  const flame = differ(one.flames, from, other.flames, to);
  const star = differ(one.stars, from, other.stars, to);
  const cube = differ(one.cubes, from, other.cubes, to);
  const multiplier = differ(one.multipliers, from, other.multipliers, to);
  for (let side = 0; side < 2; side++) {
    const half = side === 0 ? one : other;
    const spot = side === 0 ? from : to;
    half.color0 ^= color0 << spot;
    half.color1 ^= color1 << spot;
    half.color2 ^= color2 << spot;
    half.flames ^= flame << spot;
    half.stars ^= star << spot;
    half.cubes ^= cube << spot;
    half.multipliers ^= multiplier << spot;
    half.moved |= 1 << spot;
  }
}

function differ(one: number, from: number, other: number, to: number): number {
  return ((one >> from) ^ (other >> to)) & 1;
}

/** Clears the doomed gems, makes the new specials, and lets the rest fall. */
export function collapse(half: Half, refill: Half | undefined, outcome: Outcome): void {
  const { doomed, newFlames, newStars, newCubes } = half;
  forgetWave(half);
  if (doomed === 0) return;
  const gaps = doomed & ~(newFlames | newStars | newCubes);
  outcome.cleared += countBits(gaps);
  outcome.multipliersTaken += countBits(doomed & half.multipliers);
  copyHalf(half, half, ~(gaps | newCubes));
  half.flames = (half.flames & ~doomed) | newFlames;
  half.stars |= newStars;
  half.cubes |= newCubes;
  half.multipliers &= ~doomed;
  half.moved = andAbove(gaps);

  const opened = closeGaps(half, gaps);
  if (!refill) return;
  half.color0 |= refill.color0 & opened;
  half.color1 |= refill.color1 & opened;
  half.color2 |= refill.color2 & opened;
}

/** Lets gems fall into blank cells, and returns the cells that this opens at the top. */
export function closeGaps(half: Half, gaps: number): number {
  // Each pass closes the lowest gap of every column.
  let opened = 0;
  while (gaps !== 0) {
    const falling = andAbove(gaps);
    half.color0 = fall(half.color0, falling);
    half.color1 = fall(half.color1, falling);
    half.color2 = fall(half.color2, falling);
    half.flames = fall(half.flames, falling);
    half.stars = fall(half.stars, falling);
    half.cubes = fall(half.cubes, falling);
    half.multipliers = fall(half.multipliers, falling);
    opened = fall(opened, falling) | (falling & TOP_ROW);
    gaps = fall(gaps, falling);
  }
  return opened;
}

function fall(bits: number, falling: number): number {
  return (bits & ~falling) | (lowered(bits) & falling);
}
