import type { SpecialKind } from '../board.js';
import type { Body } from './body.js';
import { type Band, bandOf, castRays, HEART, measureCross, shiftOf, stepsOf, touchesAxes } from './marks.js';
import { countBits, countWithin, partOf } from './outline.js';
import { blueOf, greenOf, GRID, type Patch, redOf, shareOf, valueOf } from './patch.js';
import { FIRE, HALO, SHINE } from './tones.js';

// The specials that keep their gem's shape. Counts are of the 16 rays.

/** Everywhere that a gem's edge may be. */
const RIM = bandOf(0.25, 0.5);

export function nameSpecial(patch: Patch, body: Body): SpecialKind | undefined {
  if (isStar(patch, body)) return 'star';
  if (isFlame(patch, body)) return 'flame';
  return isCoin(patch, body) ? 'coin' : undefined;
}

const STAR = {
  /** The cross pulses from about 10 to 140, and plain facets give up to 45. */
  sureCross: 70,
  /** The halo pulses too, from a glow that meets every ray to a hairline that meets a third of them. */
  glow: 13,
  hairline: 5,
  /** A blue gem's own highlights meet up to 6. */
  blueHairline: 9,
  rise: 25,
  /** A hairline is not told from scenery whose blue exceeds its red by this. */
  blueScenery: 12,
  /** Themed white gems are shaded pale blue, but they are not solid white. */
  whitePurity: 0.85,
  whiteHeart: 0.7,
};

function isStar(patch: Patch, body: Body): boolean {
  if (body.letter !== 'W' && measureCross(patch, shiftOf(body)) > STAR.sureCross) return true;
  if (!touchesAxes(patch, RIM, body, HALO)) return false;
  if (body.letter === 'W') {
    if (body.purity < STAR.whitePurity) return false;
    if (shareOf(patch, HEART, SHINE, shiftOf(body)) < STAR.whiteHeart) return false;
  }
  let light = 0;
  for (const color of body.corners) light += valueOf(color) / body.corners.length;
  const halo = surround(patch, body, RIM, HALO, (light | 0) + STAR.rise);
  if (countBits(halo) >= STAR.glow) return true;
  if (countBits(halo) < (body.letter === 'B' ? STAR.blueHairline : STAR.hairline)) return false;
  return (
    isAboveAndBelow(halo) && body.corners.every((color) => blueOf(color) - redOf(color) <= STAR.blueScenery)
  );
}

const FLAME = {
  /** Blitz draws a whole rim. */
  leastRays: 12,
  rise: 40,
  /** Bejeweled 3 draws loose tongues. */
  tongues: bandOf(0.25, 0.45),
  leastTongues: 5,
  tongueLight: 215,

  /** On a warm gem the rim shows only as size. Plain yellow covers up to 0.40 of its cell, and orange 0.48. */
  leastArea: { Y: 0.45, O: 0.54 },
  /** Brown scenery is warm too, but darker than this. */
  light: 130,
  /** Fire behind the bottom row adds size too, but it fills these corners, which a flame does not. */
  floor: partOf((x, y) => y > 0.2 && Math.abs(x) + y > 0.75),
  mostFloor: 10,
};

function isFlame(patch: Patch, body: Body): boolean {
  if (body.letter === 'Y' || body.letter === 'O') {
    const least = FLAME.leastArea[body.letter];
    if (body.area <= least || countWithin(body, FLAME.floor) > FLAME.mostFloor) return false;
    return measureBrightArea(patch, body) > least;
  }
  const rim = surround(patch, body, RIM, FIRE, valueOf(body.backdrop) + FLAME.rise);
  if (countBits(rim) < FLAME.leastTongues) return false;
  if (countBits(rim) >= FLAME.leastRays) return true;
  const tongues = surround(patch, body, FLAME.tongues, FIRE, FLAME.tongueLight);
  return isAboveAndBelow(tongues);
}

function measureBrightArea({ colors }: Patch, { outline }: Body): number {
  const isBright = (color: number, at: number): boolean =>
    valueOf(color) > FLAME.light && ((outline[Math.floor(at / GRID)] >> (at % GRID)) & 1) === 1;
  return colors.reduce((count, color, at) => count + Number(isBright(color, at)), 0) / colors.length;
}

/** A rim or a halo is. Floating text and the board's own fire never are. */
const isAboveAndBelow = (rays: number): boolean =>
  (rays & 0b0011_1100_0000_0000) !== 0 && (rays & 0b0011_1100) !== 0;

/** Old gold, and engraved. A plain yellow gem is brighter, or greener, or smoother for its brightness. */
const COIN = { mostGreen: 200, mostGreenToRed: 0.93, leastGrainToRed: 0.06, sureGrain: 30 };

function isCoin({ colors }: Patch, body: Body): boolean {
  if (body.letter !== 'Y') return false;
  const shift = shiftOf(body);
  let red = 0;
  let green = 0;
  for (let nth = 0; nth < HEART.length; nth++) {
    red += redOf(colors[HEART[nth] + shift]) / HEART.length;
    green += greenOf(colors[HEART[nth] + shift]) / HEART.length;
  }
  if (green > COIN.mostGreenToRed * red) return false;
  return body.grain > (green < COIN.mostGreen ? COIN.leastGrainToRed * red : COIN.sureGrain);
}

const surround = (patch: Patch, body: Body, band: Band, tone: number, least: number): number =>
  castRays(patch, band, stepsOf(body.x), stepsOf(body.y), tone, least);
