import { CELL_COUNT, SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import type { Body } from './body.js';
import { Checkerboard } from './checkerboard.js';
import { countDifferences, partOf } from './outline.js';
import { isGem } from './reading.js';
import type { Sighting } from './survey.js';
import { GREY, toneOf } from './tones.js';

const LEAST_COLORS = 3;
/** Where a cell is probed, both ways, in cells. One probe may land on a multiplier's text or a highlight. */
const PROBES = [0.38, 0.62];
/** Outlines of two colours differ at least this many times as much as two outlines of one colour. */
const LEAST_SHAPE_RATIO = 1.5;
/** In every edition, the red square and the green ball are this much larger than the diamond and the triangle. */
const LEAST_AREA_RATIO = 1.15;
/** So many lettered discs leave too few plain shapes to compare. */
const MANY_MULTIPLIERS = 24;
/** In levels. Facets differ by several times this, and a flat colour by less, even after JPEG. */
const LEAST_SHADING = 9;
const WHOLE_CELL = partOf(() => true);

/** A quick test, on two pixels a cell, that spares reading the lattices which any page of text makes. */
export function isColorful(image: Image, { x, y, width, height }: Rectangle): boolean {
  const counts = new Uint8Array(GREY + 1);
  for (let index = 0; index < CELL_COUNT; index++) {
    for (const probe of PROBES) {
      const col = Math.floor(x + (((index % SIDE) + probe) * width) / SIDE);
      const row = Math.floor(y + ((Math.floor(index / SIDE) + probe) * height) / SIDE);
      if (col < 0 || row < 0 || col >= image.width || row >= image.height) continue;
      const at = 4 * (row * image.width + col);
      counts[toneOf(image.data[at], image.data[at + 1], image.data[at + 2]) & (2 * GREY - 1)]++;
    }
  }
  return counts.subarray(1).filter((count) => count > PROBES.length).length >= LEAST_COLORS;
}

/** A bot's preview, or a board drawn in a terminal. */
export function isFlat(sightings: Sighting[]): boolean {
  const gems = sightings.filter(({ reading }) => isGem(reading));
  return gems.filter(({ shading }) => shading >= LEAST_SHADING).length < gems.length / 2;
}

/** Why a lattice of bright, shaded things is still no board, or nothing if it is one. */
export function findUnlikeness(sightings: Sighting[]): string | undefined {
  const gems = sightings.filter(({ reading }) => isGem(reading));
  const plain = gems.filter(({ reading }) => reading.kind === undefined).map(({ body }) => body);
  if (new Set(gems.map(({ reading }) => reading.letter)).size < LEAST_COLORS) {
    return 'its items have too few colours to be gems';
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
