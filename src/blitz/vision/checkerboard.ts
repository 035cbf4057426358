import type { Sighting } from './survey.js';

/** A border between two cells, and the step in brightness at each end, signed so that a checkerboard's all agree. */
export interface Border {
  first: Sighting;
  second: Sighting;
  steps: number[];
}

/** The faintest checkerboard, Bejeweled 2's, steps by about twice this. */
const FAINTEST_STEP = 5;
/** A step counts when it is within this factor of the usual one. A frame's edge is far steeper. */
const STEP_RANGE = 2.5;

/** All borders within a square of sightings. */
export function listBorders(sightings: Sighting[]): Border[] {
  const side = Math.sqrt(sightings.length);
  const borders: Border[] = [];
  const add = (first: Sighting, second: Sighting | undefined, touching: number[][]): void => {
    const [near, far] = [first.corners, second?.corners];
    if (!second || !near || !far) return;
    const sign = (first.row + first.col) & 1 ? 1 : -1;
    borders.push({ first, second, steps: touching.map(([own, other]) => sign * (near[own] - far[other])) });
  };
  sightings.forEach((sighting, at) => {
    if ((at + 1) % side !== 0) add(sighting, sightings[at + 1], SIDEWAYS);
    add(sighting, sightings[at + side], DOWNWARD);
  });
  return borders;
}

/** Which corners touch across a border, by their place in CORNERS. */
// prettier-ignore
const SIDEWAYS = [[1, 0], [3, 2]];
// prettier-ignore
const DOWNWARD = [[2, 0], [3, 1]];

/** The usual step between light and dark cells, or 0 where there is no checkerboard. */
export function measureStep(borders: Border[]): number {
  const steps = Int32Array.from(borders.flatMap((border) => border.steps)).sort();
  const median = steps[steps.length >> 1] ?? 0;
  return Math.abs(median) < FAINTEST_STEP ? 0 : median;
}

/** From 1, for a border of the checkerboard, to -1. Scenery averages 0. */
export function scoreBorder({ steps }: Border, usual: number): number {
  const vote = (step: number): number => {
    const size = Math.abs(step / usual);
    return size > 1 / STEP_RANGE && size < STEP_RANGE ? Math.sign(step / usual) : 0;
  };
  return (vote(steps[0]) + vote(steps[1])) / 2;
}
