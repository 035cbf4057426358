import { type Body, CORE } from './body.js';
import { bandOf, castRays, measureCross, measureGrain, MOST_SHIFT, stepsOf } from './marks.js';
import { countBits } from './outline.js';
import { GRID, MIDDLE, type Patch, shareOf, valueOf, zoneOf } from './patch.js';
import { DARK, DULL, FIRE, GREY, SHINE, VIVID, WARM } from './tones.js';

// What a cell may hold that has no gem's shape. Shares are of the core, and counts are of the 16 rays.

const CUBE = {
  /** Measured: dull 0.73 to 0.88, vivid 0, shine to 0.08, purity to 0.38, grain 36 to 50. */
  leastDull: 0.55,
  mostVivid: 0.08,
  mostShine: 0.3,
  /** By how much its commonest colour may outnumber the others. */
  mostLead: 0.55,
  leastGrain: 18,
  /** Its faces reach this band nearly all round, but for the dark seam, and they stand out from a corner. */
  faces: bandOf(0.25, 0.3),
  leastRays: 12,
  rise: 36,
  /** On a board as bright as in Blazing Speed, half the rise will do. */
  brightCorner: 80,
  /** In cells, for the mean place of its dull samples. */
  mostOffset: 0.12,
};

/** Engraved faces in two or three washed-out colours. */
export function isHypercube(patch: Patch, body: Body): boolean {
  if (body.purity - body.clash > CUBE.mostLead || body.shine > CUBE.mostShine) return false;
  if (shareOf(patch, CORE, DULL) < CUBE.leastDull || shareOf(patch, CORE, VIVID) > CUBE.mostVivid)
    return false;
  if (measureGrain(patch, CORE) < CUBE.leastGrain) return false;
  const corner = Math.min(...body.corners.map(valueOf));
  const least = corner + (corner > CUBE.brightCorner ? CUBE.rise / 2 : CUBE.rise);
  if (countBits(castRays(patch, CUBE.faces, 0, 0, ~DARK, least)) < CUBE.leastRays) return false;
  return measureDullOffset(patch, least) <= CUBE.mostOffset;
}

function measureDullOffset({ tones, colors }: Patch, least: number): number {
  let [count, xs, ys] = [0, 0, 0];
  for (let at = 0; at < tones.length; at++) {
    if ((tones[at] & (DULL | DARK)) !== DULL || valueOf(colors[at]) < least) continue;
    count++;
    xs += (at % GRID) - MIDDLE;
    ys += Math.floor(at / GRID) - MIDDLE;
  }
  return Math.max(Math.abs(xs), Math.abs(ys)) / count / GRID;
}

/** Measured: shine 0.24 to 0.44, grain 53 to 73. Blur lowers both. */
const TEXT = { leastShine: 0.08, mostShine: 0.6, leastGrain: 33 };
/** The disc is wider than any gem. Its rim is bright all round, and none of its text reaches that far. */
const DISC = {
  rim: bandOf(0.39, 0.49),
  leastRays: 15,
  mostShiningRays: 1,
  mostCross: 70,
  leastDark: 0.03,
  rise: 10,
};

/** White with a dark edge, in the middle of the cell. */
export function isLettered(patch: Patch, { shine }: Body): boolean {
  return shine >= TEXT.leastShine && shine <= TEXT.mostShine && measureGrain(patch, CORE) >= TEXT.leastGrain;
}

/** Whether a lettered body is a disc. A dark groove can cut its outline short, so every centre is tried. */
export function isMultiplier(patch: Patch, { tone, backdrop }: Body): boolean {
  // A star is as white and as grainy, but has no dark edge.
  if (measureCross(patch, 0) > DISC.mostCross && shareOf(patch, CORE, DARK) < DISC.leastDark) return false;
  const least = valueOf(backdrop) + DISC.rise;
  for (let dy = -MOST_SHIFT; dy <= MOST_SHIFT; dy++) {
    for (let dx = -MOST_SHIFT; dx <= MOST_SHIFT; dx++) {
      if (countBits(castRays(patch, DISC.rim, dx, dy, tone, least)) < DISC.leastRays) continue;
      if (tone === GREY || countBits(castRays(patch, DISC.rim, dx, dy, SHINE, 0)) <= DISC.mostShiningRays)
        return true;
    }
  }
  return false;
}

/** The two outermost lines on the left, right, top and bottom. A star's own points are too thin to count there. */
const SIDES = [
  zoneOf((x) => x < -0.4),
  zoneOf((x) => x > 0.4),
  zoneOf((_, y) => y < -0.4),
  zoneOf((_, y) => y > 0.4),
];
const BOLT = { leastInCore: 0.08, leastAtSide: 0.06 };

/** A star's lightning, or a line of white text: white that runs through a coloured cell from side to side. */
export function isStruckThrough(patch: Patch, { tone, shine }: Body): boolean {
  if (tone === GREY || shine < BOLT.leastInCore) return false;
  const [left, right, top, bottom] = SIDES.map((side) => shareOf(patch, side, SHINE) >= BOLT.leastAtSide);
  return (left && right) || (top && bottom);
}

/** Measured: dark 0.43, vivid 0, and gold on 15 rays. A flame has the gold, but is bright within. */
const BUTTON = {
  bezel: bandOf(0.37, 0.47),
  leastRays: 10,
  mostPurity: 0.85,
  leastDark: 0.2,
  mostVivid: 0.35,
};

/** A dark disc in a gold ring. */
export function isBoostButton(patch: Patch, body: Body): boolean {
  if (body.tone === WARM || body.purity > BUTTON.mostPurity) return false;
  if (shareOf(patch, CORE, VIVID) > BUTTON.mostVivid || shareOf(patch, CORE, DARK) < BUTTON.leastDark)
    return false;
  return (
    countBits(castRays(patch, BUTTON.bezel, stepsOf(body.x), stepsOf(body.y), FIRE, 0)) >= BUTTON.leastRays
  );
}
