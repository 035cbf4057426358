import { SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { fitToGems, squareUp } from './fit.js';
import { countGems, measureAgreement, type Sighting, survey } from './survey.js';

/** A lattice, and what is seen in its cells. */
export interface Placing {
  rectangle: Rectangle;
  sightings: Sighting[];
}

/** A fit stretched by more than this is mostly a bad one, so a square is tried beside it. */
export const STRETCHED = 0.012;
/** A checkerboard shows only to a lattice within a twelfth of a cell of it, so this many tries cannot miss it. */
const TRIES = 7;
/** By how much another lattice must agree better with the squares than the gems' own does. */
const CLEAR_GAIN = 0.35;

export const placeAt = (image: Image, rectangle: Rectangle): Placing => ({
  rectangle,
  sightings: survey(image, rectangle),
});

export const stretchOf = ({ width, height }: Rectangle): number => Math.abs(Math.log(width / height));

/** Moves a lattice on to its gems, and keeps it square unless the picture really is stretched. */
export function alignToGems(image: Image, { rectangle, sightings }: Placing): Placing {
  const fitted = placeAt(image, fitToGems(rectangle, sightings));
  if (stretchOf(fitted.rectangle) <= STRETCHED) return fitted;
  const square = placeAt(image, squareUp(fitted.rectangle, fitted.sightings));
  const gain =
    measureAgreement(square.sightings) - measureAgreement(fitted.sightings) ||
    countGems(square.sightings) - countGems(fitted.sightings);
  return gain >= 0 ? square : fitted;
}

/**
 * Gems that fall in step, as at the start of a game, make a perfect lattice in the wrong place.
 * The checkerboard then lies between its rows, and this moves the lattice on to that.
 */
export function alignToSquares(image: Image, placing: Placing): Placing {
  const { rectangle } = placing;
  let [best, wanted] = [placing, measureAgreement(placing.sightings) + CLEAR_GAIN];
  for (let nth = 1; nth < TRIES && wanted < 1; nth++) {
    const y = rectangle.y + (rectangle.height / SIDE) * (nth / TRIES - Math.round(nth / TRIES));
    const shifted = placeAt(image, { ...rectangle, y });
    const agreement = measureAgreement(shifted.sightings);
    if (agreement > wanted) [best, wanted] = [shifted, agreement];
  }
  return best;
}
