import { EMPTY, HYPERCUBE, type SpecialKind, UNKNOWN } from '../board.js';
import { type Body, CORE, findBackdrop, voteOnColor } from './body.js';
import { HEART, measureGrain, shiftOf } from './marks.js';
import { meetsWall, traceOutline } from './outline.js';
import { type Patch, shareOf, valueOf } from './patch.js';
import { type CellReading, UNSURE } from './reading.js';
import { isBoostButton, isHypercube, isLettered, isMultiplier, isStruckThrough } from './shapeless.js';
import { nameSpecial } from './specials.js';
import { DULL, GREY, WARM } from './tones.js';
import { nameWarm } from './warm.js';

const NOTHING: CellReading = { letter: EMPTY, confidence: 1 };
const BOOST: CellReading = { letter: UNKNOWN, kind: 'other', confidence: 0 };
const CUBE: CellReading = { letter: HYPERCUBE, kind: 'hypercube', confidence: 0.75 };

/** A triangle fills little more than half of the core, and a star or a sparkle whitens some of that. */
const LEAST_PURITY = { starred: 0.25, plain: 0.35, withShine: 0.48 };
/** More of another colour is a second gem, or text. But a rim or a halo takes a third of a triangle's core. */
const MOST_CLASH = { white: 0.12, plain: 0.26, rimmed: 0.42 };
const LEAST_HEART = 0.7;
/** In cells. The cell's edge hides the far side of a gem, so one that is a quarter off measures about 0.18. */
const MOST_OFFSET = 0.13;
/** A big gem that is a quarter off still seems central, but it falls short on one side. */
const LEAST_REACH = { plain: 0.24, rimmed: 0.31 };
/** A spinning gem narrows but keeps its height. One that is vanishing loses both. */
const LEAST = { height: 0.58, width: 0.3, area: 0.15 };
/** Facets give at least this grain. A painted disc or tile gives none. */
const LEAST_GRAIN = 2;
/** Lettering gives more than this, and even a coin's engraving less. */
const MOST_GRAIN = 55;
/** Even in Blazing Speed the board is darker than this. */
const BRIGHTEST_BOARD = 165;
/** Scenery behind an empty cell is at most this much brighter than the cell's corners. */
const SCENERY_RISE = 36;

/** Names one cell from its own pixels, and leaves its measures in `body`. */
export function readCell(patch: Patch, body: Body): CellReading {
  voteOnColor(body, patch);
  findBackdrop(body, patch);
  traceOutline(body, patch);
  if (isBoostButton(patch, body)) return BOOST;
  if (isHypercube(patch, body)) return CUBE;
  if (body.area < LEAST.area && isEmpty(patch, body)) return NOTHING;
  if (body.purity < LEAST_PURITY.starred || meetsWall(body) || isStruckThrough(patch, body)) return UNSURE;
  if (body.tone === WARM) body.letter = nameWarm(patch, body);
  body.grain = measureGrain(patch, HEART, shiftOf(body));
  const lettered = isLettered(patch, body);
  if (lettered && isMultiplier(patch, body)) return nameGem(body, 'multiplier', 0);
  const offset = Math.max(Math.abs(body.x), Math.abs(body.y));
  if (offset > MOST_OFFSET || !isWhole(patch, body)) return UNSURE;
  const kind = nameSpecial(patch, body);
  // A small multiplier, or a gem under white text.
  if (lettered && kind !== 'star' && body.grain > MOST_GRAIN) return UNSURE;
  if (kind === 'flame' && body.tone === WARM && measureReach(body) < LEAST_REACH.rimmed) return UNSURE;
  return nameGem(body, kind, offset);
}

function nameGem(body: Body, kind: SpecialKind | undefined, offset: number): CellReading {
  if (!hasClearColor(body, kind)) return UNSURE;
  const { letter, clash } = body;
  const confidence = 1 - Math.min(0.5, clash + (offset / MOST_OFFSET) ** 2 / 4);
  return kind ? { letter, kind, confidence } : { letter, confidence };
}

function hasClearColor({ letter, purity, clash, shine }: Body, kind?: SpecialKind): boolean {
  if (letter === 'W') return purity >= LEAST_PURITY.withShine && clash <= MOST_CLASH.white;
  if (purity + shine < LEAST_PURITY.withShine) return false;
  if (clash > (kind === 'flame' || kind === 'star' ? MOST_CLASH.rimmed : MOST_CLASH.plain)) return false;
  // More white than colour is a star, or else a white gem with a tint or a rim. White things are shaded blue.
  return (kind === 'star' && letter !== 'B') || purity >= Math.max(LEAST_PURITY.plain, shine);
}

function isWhole(patch: Patch, body: Body): boolean {
  if (body.height < LEAST.height || body.width < LEAST.width || body.area < LEAST.area) return false;
  if (measureReach(body) < LEAST_REACH.plain) return false;
  if (shareOf(patch, HEART, body.tone | GREY | DULL, shiftOf(body)) < LEAST_HEART) return false;
  return body.grain >= LEAST_GRAIN || measureGrain(patch, CORE) >= LEAST_GRAIN;
}

/** How far the body reaches from the middle on its shortest side. The sides of a spinning gem do not count. */
function measureReach({ x, y, width, height }: Body): number {
  const upright = height / 2 - Math.abs(y);
  return width > LEAST.height ? Math.min(upright, width / 2 - Math.abs(x)) : upright;
}

/** The middle is as dark as the corners, but for a few sparks. */
function isEmpty({ colors }: Patch, { backdrop }: Body): boolean {
  const limit = Math.min(BRIGHTEST_BOARD, valueOf(backdrop) + SCENERY_RISE);
  let lit = 0;
  for (let nth = 0; nth < CORE.length; nth++) if (valueOf(colors[CORE[nth]]) > limit) lit++;
  return lit < CORE.length / 16;
}
