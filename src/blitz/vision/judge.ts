import { CELL_COUNT, SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { settleEdges } from './edges.js';
import { isFallingInStep } from './falling.js';
import { fitToGems, squareUp } from './fit.js';
import { findUnlikeness, isFlat } from './likeness.js';
import { isColoredGem, isGem } from './reading.js';
import { isInPicture, measureAgreement, type Sighting, survey } from './survey.js';

export interface Verdict {
  rectangle: Rectangle;
  score: number;
  /** Why it is no board. */
  reason?: string;
}

const LEAST_GEMS = 16;
/** The game never stretches its board, so a tenth of stretch halves the score: that is a preview or a video. */
const STRETCH_COST = 10;
/** A fit stretched by more than this is mostly a bad one. It stands if a checkerboard or a full board bears it out. */
const STRETCHED = { from: 0.012, leastAgreement: 0.7, leastGems: 60 };
const UNCLEAR = 'it is not clearly 8 by 8, so part of it may be covered or cut off';

/** Reads a lattice, moves it on to the board if it is one, and says how much it looks like a running game. */
export function judgeLattice(image: Image, rough: Rectangle): Verdict {
  let [rectangle, sightings] = [rough, survey(image, rough)];
  const moveTo = (place: Rectangle): void => void ([rectangle, sightings] = [place, survey(image, place)]);
  const conclude = (reason?: string): Verdict => {
    const score = countGems(sightings) / CELL_COUNT / (1 + STRETCH_COST * stretchOf(rectangle));
    return { rectangle: roundOff(rectangle), score, reason };
  };
  const colored = sightings.filter(({ reading }) => isColoredGem(reading)).length;
  if (colored < LEAST_GEMS) return conclude('too few of its cells hold a gem at rest');
  if (isFlat(sightings)) return conclude('its items are flat colours, with no facets');
  moveTo(fitToGems(rectangle, sightings));
  const unlikeness = findUnlikeness(sightings);
  if (unlikeness) return conclude(unlikeness);
  const settled = settleEdges(image, rectangle);
  if (!settled) return conclude(UNCLEAR);
  moveTo(fitToGems(settled, survey(image, settled)));
  if (stretchOf(rectangle) > STRETCHED.from) {
const square = squareUp(rectangle, sightings);
const [seen, agreement] = [survey(image, square), measureAgreement(sightings)];
const squarer = measureAgreement(seen) - agreement || countGems(seen) - countGems(sightings);
if (squarer >= 0) [rectangle, sightings] = [square, seen];
else if (agreement < STRETCHED.leastAgreement && countGems(sightings) < STRETCHED.leastGems) return conclude(UNCLEAR);
}
  if (![0, SIDE - 1].every((line) => isInPicture(image, rectangle, { row: line, col: line }))) {
    return conclude('it runs off the edge of the picture');
  }
  return conclude(isFallingInStep(image, rectangle, sightings) ? 'its gems are still falling' : undefined);
}

const countGems = (sightings: Sighting[]): number => sightings.filter(({ reading }) => isGem(reading)).length;
const stretchOf = ({ width, height }: Rectangle): number => Math.abs(Math.log(width / height));

function roundOff({ x, y, width, height }: Rectangle): Rectangle {
  // Adding 0 turns -0 into 0.
  const [left, top] = [Math.round(x) + 0, Math.round(y) + 0];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}
