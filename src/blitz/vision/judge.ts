import { CELL_COUNT, SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { settleEdges } from './edges.js';
import { findUnlikeness, isFlat } from './likeness.js';
import { alignToGems, alignToSquares, placeAt, type Placing, STRETCHED, stretchOf } from './place.js';
import { isColoredGem } from './reading.js';
import { countGems, isInPicture, measureAgreement } from './survey.js';

export interface Verdict {
  rectangle: Rectangle;
  score: number;
  /** Why it is no board. */
  reason?: string;
}

const LEAST_GEMS = 16;
/** The game never stretches its board, so a tenth of stretch halves the score: that is a preview or a video. */
const STRETCH_COST = 10;
/** A stretched board is believed only with a clear checkerboard, or nearly all its gems. */
const IF_STRETCHED = { leastAgreement: 0.7, leastGems: 60 };
const UNCLEAR = 'it is not clearly 8 by 8, so part of it may be covered or cut off';

/** Reads a lattice, moves it on to the board if it is one, and says how much it looks like a running game. */
export function judgeLattice(image: Image, rectangle: Rectangle): Verdict {
  const rough = placeAt(image, rectangle);
  const colored = rough.sightings.filter(({ reading }) => isColoredGem(reading));
  if (colored.length < LEAST_GEMS) return conclude(rough, 'too few of its cells hold a gem at rest');
  if (isFlat(rough.sightings)) return conclude(rough, 'its items are flat colours, with no facets');
  const aligned = alignToGems(image, rough);
  const unlikeness = findUnlikeness(aligned.sightings);
  if (unlikeness) return conclude(aligned, unlikeness);
  const settled = settleEdges(image, alignToSquares(image, aligned).rectangle);
  if (!settled) return conclude(aligned, UNCLEAR);
  const board = alignToSquares(image, alignToGems(image, placeAt(image, settled)));
  return conclude(board, findFault(image, board));
}

function findFault(image: Image, { rectangle, sightings }: Placing): string | undefined {
  if (![0, SIDE - 1].every((line) => isInPicture(image, rectangle, { row: line, col: line }))) {
    return 'it runs off the edge of the picture';
  }
  if (stretchOf(rectangle) <= STRETCHED || countGems(sightings) >= IF_STRETCHED.leastGems) return undefined;
  return measureAgreement(sightings) >= IF_STRETCHED.leastAgreement ? undefined : UNCLEAR;
}

function conclude({ rectangle, sightings }: Placing, reason?: string): Verdict {
  const score = countGems(sightings) / CELL_COUNT / (1 + STRETCH_COST * stretchOf(rectangle));
  return { rectangle: roundOff(rectangle), score, reason };
}

function roundOff({ x, y, width, height }: Rectangle): Rectangle {
  // Adding 0 turns -0 into 0.
  const [left, top] = [Math.round(x) + 0, Math.round(y) + 0];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}
