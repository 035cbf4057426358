import { type Body, countBits } from './body.js';
import { listBorders, measureStep } from './checkerboard.js';
import { isGem } from './read-cell.js';
import type { Sighting } from './survey.js';

const LEAST_COLORS = 3;
/** Outlines of two colours differ at least this many times as much as two outlines of one colour. */
const LEAST_SHAPE_RATIO = 1.5;
/** In every edition, the red square and the green ball are this much larger than the diamond and the triangle. */
const LEAST_AREA_RATIO = 1.15;
/** So many specials hide the plain shapes, and no grid of icons would pass for them. */
const MANY_SPECIALS = 16;

/** Why a lattice of bright, shaded things is still no board, or nothing if it is one. */
export function findUnlikeness(sightings: Sighting[]): string | undefined {
  const gems = sightings.filter(({ reading }) => isGem(reading));
  const plain = gems.filter(({ reading }) => reading.kind === undefined).map(({ body }) => body);
  if (new Set(gems.map(({ reading }) => reading.letter)).size < LEAST_COLORS) {
    return 'its items have too few colours to be gems';
  }
  const checkered = measureStep(listBorders(sightings)) !== 0;
  const shapely = checkered
    ? gems.length - plain.length >= MANY_SPECIALS || followsColor(plain) || hasGemSizes(plain)
    : followsColor(plain) && hasGemSizes(plain);
  return shapely ? undefined : 'its items are not shaped like gems';
}

/** Each colour has one shape of its own. Icons have one shape for all, or one each. */
function followsColor(bodies: Body[]): boolean {
  const [alike, unlike]: number[][] = [[], []];
  bodies.forEach((body, nth) => {
    for (const other of bodies.slice(0, nth)) {
      let difference = 0;
      for (let y = 0; y < body.outline.length; y++)
        difference += countBits(body.outline[y] ^ other.outline[y]);
      (body.letter === other.letter ? alike : unlike).push(difference);
    }
  });
  return meanOf(unlike) > LEAST_SHAPE_RATIO * meanOf(alike);
}

function hasGemSizes(bodies: Body[]): boolean {
  const areaOf = (letters: string): number =>
    meanOf(bodies.filter(({ letter }) => letters.includes(letter)).map(({ area }) => area));
  return areaOf('RG') > LEAST_AREA_RATIO * areaOf('YP');
}

const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
