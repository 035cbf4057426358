import { SIDE } from '../board.js';
import type { Body } from './body.js';
import { Checkerboard } from './checkerboard.js';
import { countDifferences, partOf } from './outline.js';
import { isGem } from './reading.js';
import type { Sighting } from './survey.js';

const LEAST_COLORS = 3;
/** Outlines of two colours differ at least this many times as much as two outlines of one colour. */
const LEAST_SHAPE_RATIO = 1.5;
/** In every edition, the red square and the green ball are this much larger than the diamond and the triangle. */
const LEAST_AREA_RATIO = 1.15;
/** So many lettered discs leave too few plain shapes to compare. */
const MANY_MULTIPLIERS = 24;
/** In levels. Facets differ by several times this, and a flat colour by less, even after JPEG. */
const LEAST_SHADING = 9;
const WHOLE_CELL = partOf(() => true);

/** Why a lattice of bright, shaded things is still no board, or nothing if it is one. */
export function findUnlikeness(sightings: Sighting[]): string | undefined {
  const gems = sightings.filter(({ reading }) => isGem(reading));
  const plain = gems.filter(({ reading }) => reading.kind === undefined).map(({ body }) => body);
  if (new Set(gems.map(({ reading }) => reading.letter)).size < LEAST_COLORS) {
    return 'its items have too few colours to be gems';
  }
  if (gems.filter(({ shading }) => shading >= LEAST_SHADING).length < gems.length / 2) {
    return 'its items are flat colours, with no facets';
  }
  if (gems.filter(({ reading }) => reading.kind === 'multiplier').length >= MANY_MULTIPLIERS)
    return undefined;
  const bodies = sightings.map(({ body }) => body);
  const checkered =
    new Checkerboard(SIDE).measure(bodies, (index) => isGem(sightings[index].reading)).step !== 0;
  const shapely = checkered
    ? followsColor(plain) || hasGemSizes(plain)
    : followsColor(plain) && hasGemSizes(plain);
  return shapely ? undefined : 'its items are not shaped like gems';
}

/** Each colour has one shape of its own. Icons have one shape for all, or one each. */
function followsColor(bodies: Body[]): boolean {
  const [alike, unlike]: number[][] = [[], []];
  bodies.forEach((body, nth) => {
    for (const other of bodies.slice(0, nth)) {
      (body.letter === other.letter ? alike : unlike).push(countDifferences(body, other, WHOLE_CELL));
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
