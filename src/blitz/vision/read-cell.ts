import { EMPTY, HYPERCUBE, type SpecialKind, UNKNOWN } from '../board.js';
import { type Body, CORE, measureBody } from './body.js';
import { isHypercube } from './hypercube.js';
import { HEART, measureGrain, shareAround } from './marks.js';
import { type Patch, valueOf } from './patch.js';
import { isBoostButton, isMultiplier, nameSpecial } from './specials.js';
import { GREY, SHINE } from './tones.js';

export interface CellReading {
  /** One of ROYGBPW, H for a hypercube, "." for an empty cell, or "?". */
  readonly letter: string;
  readonly kind?: SpecialKind;
  /** From 0, for "?", to 1. A named gem has at least 0.5. It is a margin, not a probability. */
  readonly confidence: number;
}

export const UNSURE: CellReading = { letter: UNKNOWN, confidence: 0 };
const NOTHING: CellReading = { letter: EMPTY, confidence: 1 };
const BOOST: CellReading = { letter: UNKNOWN, kind: 'other', confidence: 0 };
const CUBE: CellReading = { letter: HYPERCUBE, kind: 'hypercube', confidence: 0.75 };

/** A triangle fills little more than half of the core. */
const LEAST_PURITY = 0.45;
/** A flame's rim takes a quarter of a triangle's core. More of another colour is a second gem, or text. */
const MOST_CLASH = 0.3;
const LEAST_HEART = 0.7;
/** In cells. The cell's edge hides the far side of a gem, so one that is a quarter off measures about 0.18. */
const MOST_OFFSET = 0.13;
/** A spinning gem narrows but keeps its height. One that is vanishing loses both. */
const LEAST = { height: 0.58, width: 0.3, area: 0.17 };
/** Facets give at least this grain. A painted disc or tile gives none. */
const LEAST_GRAIN = 1;
/** Even in Blazing Speed the board is darker than this. */
const BRIGHTEST_BOARD = 125;

/** Names one cell from its own pixels, and leaves its measures in `body`. */
export function readCell(patch: Patch, body: Body): CellReading {
  measureBody(body, patch);
  if (isBoostButton(patch, body)) return BOOST;
  if (isHypercube(patch, body)) return CUBE;
  const offset = Math.max(Math.abs(body.x), Math.abs(body.y));
  const { letter, purity, clash } = body;
  if (body.area < LEAST.area || purity < LEAST_PURITY / 2) return isEmpty(patch, body) ? NOTHING : UNSURE;
  if (clash > MOST_CLASH || clash > purity / 2) return UNSURE;
  const confidence = 1 - Math.min(0.5, clash + (offset / MOST_OFFSET) ** 2 / 4);
  if (isMultiplier(patch, body)) return { letter, kind: 'multiplier', confidence };
  if (purity < LEAST_PURITY || offset > MOST_OFFSET || !isWhole(patch, body)) return UNSURE;
  const kind = nameSpecial(patch, body);
  return kind ? { letter, kind, confidence } : { letter, confidence };
}

function isWhole(patch: Patch, body: Body): boolean {
  if (body.height < LEAST.height || body.width < LEAST.width) return false;
  if (shareAround(patch, body, HEART, body.tone | SHINE | GREY) < LEAST_HEART) return false;
  return measureGrain(patch, HEART, body) >= LEAST_GRAIN;
}

/** The middle is as dark as the corners. */
function isEmpty({ colors }: Patch, { backdrop }: Body): boolean {
  const limit = Math.min(BRIGHTEST_BOARD, valueOf(backdrop) + 36);
  let lit = 0;
  for (let nth = 0; nth < CORE.length; nth++) if (valueOf(colors[CORE[nth]]) > limit) lit++;
  return lit < CORE.length / 16;
}

export const isGem = ({ letter }: CellReading): boolean => letter !== UNKNOWN && letter !== EMPTY;
