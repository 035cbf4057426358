import type { Image, Rectangle } from '../picture.js';
import { findBlobs, sumBrightness } from './blobs.js';
import { judgeLattice } from './judge.js';
import { findLattices } from './lattice.js';
import { isColorful } from './likeness.js';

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
    const { reason, ...verdict } = judgeLattice(image, rectangle);
    if (reason === undefined) boards.push(verdict);
    else if (!nearest || verdict.score > nearest.score) nearest = { ...verdict, reason };
  }
  if (boards.length > 0 || !nearest) return { boards: boards.sort((a, b) => b.score - a.score) };
  return { boards, nearest: { rectangle: nearest.rectangle, reason: nearest.reason } };
}

function holdsCentre(outer: Rectangle, { x, y, width, height }: Rectangle): boolean {
  const [dx, dy] = [x + width / 2 - outer.x, y + height / 2 - outer.y];
  return dx > 0 && dy > 0 && dx < outer.width && dy < outer.height;
}
