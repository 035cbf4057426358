import { CELL_COUNT, SIDE } from '../board.js';
import type { Image, Rectangle } from '../picture.js';
import { findBlobs, sumBrightness } from './blobs.js';
import { settleEdges } from './edges.js';
import { findLattices } from './lattice.js';
import { findUnlikeness, isColorful, isFlat } from './likeness.js';
import { isGem } from './reading.js';
import { fitToGems, isInPicture, type Sighting, survey } from './survey.js';

export interface FoundBoard {
  rectangle: Rectangle;
  /** From 0 to 1: how much it looks like a running game. */
  score: number;
}

export interface NearMiss {
  rectangle: Rectangle;
  /** Why it is no board, as a clause: "its items are not shaped like gems". */
  reason: string;
}

export interface BoardSearch {
  /** The most game-like first. */
  boards: FoundBoard[];
  /** Given only when there is no board, and something in the picture is a lattice. */
  nearest?: NearMiss;
}

/** Cell sizes to try, in pixels. Each finds lattices a sixth smaller or larger, so they cover 17 to 170. */
const PITCHES = [20, 24, 28, 34, 40, 48, 58, 70, 84, 100, 120, 146];
/** Only the fullest lattices are read, which bounds the time on a screen full of patterns. */
const MOST_CANDIDATES = 48;
const LEAST_GEMS = 16;
/** The game never stretches its board, so a tenth of stretch halves the score: that is a preview or a video. */
const STRETCH_COST = 10;

/** Where the board is, or nothing if there is none or its edges are in doubt. */
export function findBoard(image: Image): Rectangle | undefined {
  return searchBoards(image).boards[0]?.rectangle;
}

/** Every board in the picture, or else what came nearest to being one. */
export function searchBoards(image: Image): BoardSearch {
  const sums = sumBrightness(image);
  const lattices = PITCHES.flatMap((pitch) => findLattices(findBlobs(sums, pitch), pitch)).filter(
    ({ rectangle }) => isColorful(image, rectangle),
  );
  const boards: FoundBoard[] = [];
  let nearest: (NearMiss & FoundBoard) | undefined;
  for (const { rectangle } of lattices.sort((a, b) => b.blobs - a.blobs).slice(0, MOST_CANDIDATES)) {
    if (boards.some((board) => holdsCentre(board.rectangle, rectangle))) continue;
    const { reason, ...verdict } = judge(image, rectangle);
    if (reason === undefined) boards.push(verdict);
    else if (!nearest || verdict.score > nearest.score) nearest = { ...verdict, reason };
  }
  if (boards.length > 0 || !nearest) return { boards: boards.sort((a, b) => b.score - a.score) };
  return { boards, nearest: { rectangle: nearest.rectangle, reason: nearest.reason } };
}

function judge(image: Image, rough: Rectangle): FoundBoard & { reason?: string } {
  let [rectangle, sightings] = [rough, survey(image, rough)];
  const conclude = (reason?: string): FoundBoard & { reason?: string } => {
    const stretch = Math.abs(Math.log(rectangle.width / rectangle.height));
    const score = countGems(sightings) / CELL_COUNT / (1 + STRETCH_COST * stretch);
    return { rectangle: roundOff(rectangle), score, reason };
  };
  if (countGems(sightings) < LEAST_GEMS) return conclude('too few of its cells hold a gem at rest');
  if (isFlat(sightings)) return conclude('its items are flat colours, with no facets');
  rectangle = fitToGems(rectangle, sightings);
  sightings = survey(image, rectangle);
  const unlikeness = findUnlikeness(sightings);
  if (unlikeness) return conclude(unlikeness);
  const settled = settleEdges(image, rectangle);
  if (!settled) return conclude('it is not clearly 8 by 8, so part of it may be covered or cut off');
  sightings = survey(image, settled);
  rectangle = fitToGems(settled, sightings);
  const whole = [0, SIDE - 1].every((line) => isInPicture(image, rectangle, { row: line, col: line }));
  return conclude(whole ? undefined : 'it runs off the edge of the picture');
}

const countGems = (sightings: Sighting[]): number => sightings.filter(({ reading }) => isGem(reading)).length;

function holdsCentre(outer: Rectangle, { x, y, width, height }: Rectangle): boolean {
  const [dx, dy] = [x + width / 2 - outer.x, y + height / 2 - outer.y];
  return dx > 0 && dy > 0 && dx < outer.width && dy < outer.height;
}

function roundOff({ x, y, width, height }: Rectangle): Rectangle {
  // Adding 0 turns -0 into 0.
  const [left, top] = [Math.round(x) + 0, Math.round(y) + 0];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}
