import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { measureAgreement, type Sighting, survey } from './survey.js';

/** A checkerboard shows only to a lattice within a twelfth of a cell of it, so this many tries cannot miss it. */
const TRIES = 7;
/** By how much another lattice must agree better with the squares than the gems' own does. */
const CLEAR_GAIN = 0.35;

/**
 * Whether the gems are falling in step, as at the start of a game. They then make a perfect lattice in the wrong
 * place, and the checkerboard behind them lies between its rows.
 */
export function isFallingInStep(image: Image, rectangle: Rectangle, sightings: Sighting[]): boolean {
  const wanted = measureAgreement(sightings) + CLEAR_GAIN;
  for (let nth = 1; nth < TRIES && wanted < 1; nth++) {
    const y = rectangle.y + (rectangle.height / SIDE) * (nth / TRIES - Math.round(nth / TRIES));
    if (measureAgreement(survey(image, { ...rectangle, y })) > wanted) return true;
  }
  return false;
}
