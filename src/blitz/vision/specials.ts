import type { SpecialKind } from '../board.js';
import type { Body } from './body.js';
import { type Band, bandOf, castRays, HEART, measureCross, shiftOf, stepsOf } from './marks.js';
import { countBits, countWithin, partOf } from './outline.js';
import { greenOf, type Patch, redOf, shareOf, valueOf } from './patch.js';
import { FIRE, HALO, SHINE } from './tones.js';

// The specials that keep their gem's shape. Counts are of the 16 rays.

/** Everywhere that a gem's edge may be. */
const RIM = bandOf(0.25, 0.5);

export function nameSpecial(patch: Patch, body: Body): SpecialKind | undefined {
  if (isStar(patch, body)) return 'star';
  if (isFlame(patch, body)) return 'flame';
  return isCoin(patch, body) ? 'coin' : undefined;
}

/** The cross pulses from about 10 to 140, and plain facets give up to 45. The halo is steady. */
const STAR = { sureCross: 75, leastRays: 13, rise: 25, whitePurity: 0.85, whiteHeart: 0.8 };

function isStar(patch: Patch, body: Body): boolean {
  if (body.letter === 'W') {
    if (body.purity < STAR.whitePurity) return false;
    if (shareOf(patch, HEART, SHINE, shiftOf(body)) < STAR.whiteHeart) return false;
  } else if (measureCross(patch, shiftOf(body)) > STAR.sureCross) return true;
  const corners = body.corners.reduce((sum, color) => sum + valueOf(color), 0) / body.corners.length;
  return countBits(surround(patch, body, RIM, HALO, corners + STAR.rise)) >= STAR.leastRays;
}

const FLAME = {
  /** Blitz draws a whole rim. */
  leastRays: 12,
  rise: 40,
  /** Bejeweled 3 draws loose tongues. Floating text and the board's own fire are never both above and below. */
  tongues: bandOf(0.25, 0.45),
  leastTongues: 5,
  tongueLight: 215,
  above: 0b0011_1100_0000_0000,
  below: 0b0000_0000_0011_1100,
  /** On a warm gem the rim shows only as size. Plain yellow covers up to 0.40 of its cell, and orange 0.48. */
  leastArea: { Y: 0.45, O: 0.56 },
  /** Fire behind the bottom row adds size too, but it fills these corners, which a flame does not. */
  floor: partOf((x, y) => y > 0.2 && Math.abs(x) + y > 0.75),
  mostFloor: 10,
};

function isFlame(patch: Patch, body: Body): boolean {
  if (body.letter === 'Y' || body.letter === 'O') {
    return body.area > FLAME.leastArea[body.letter] && countWithin(body, FLAME.floor) <= FLAME.mostFloor;
  }
  const rim = surround(patch, body, RIM, FIRE, valueOf(body.backdrop) + FLAME.rise);
  if (countBits(rim) < FLAME.leastTongues) return false;
  if (countBits(rim) >= FLAME.leastRays) return true;
  const tongues = surround(patch, body, FLAME.tongues, FIRE, FLAME.tongueLight);
  return (tongues & FLAME.above) !== 0 && (tongues & FLAME.below) !== 0;
}

/** Old gold, and engraved. A plain yellow gem is brighter, or greener, or smoother for its brightness. */
const COIN = { mostGreen: 200, mostGreenToRed: 0.93, leastGrainToRed: 0.06, sureGrain: 30 };

function isCoin({ colors }: Patch, body: Body): boolean {
  if (body.letter !== 'Y') return false;
  const shift = shiftOf(body);
  const red = HEART.reduce((sum, at) => sum + redOf(colors[at + shift]), 0) / HEART.length;
  const green = HEART.reduce((sum, at) => sum + greenOf(colors[at + shift]), 0) / HEART.length;
  if (green > COIN.mostGreenToRed * red) return false;
  return body.grain > (green < COIN.mostGreen ? COIN.leastGrainToRed * red : COIN.sureGrain);
}

const surround = (patch: Patch, body: Body, band: Band, tone: number, least: number): number =>
  castRays(patch, band, stepsOf(body.x), stepsOf(body.y), tone, least);
