import { CELL_COUNT, SIDE } from '../board.js';
import type { Body } from './body.js';
import type { Checkerboard } from './checkerboard.js';
import { blueOf, greenOf, redOf, valueOf, whitenessOf } from './patch.js';
import { type CellReading, isColoredGem } from './reading.js';

/** In levels: how far outside the range of the gems' backdrops a corner of the board may be. */
const SLACK = 14;
/** The range leaves out this share at each end, which glows and false gems would widen. */
const ODD_SHARE = 0.15;
/** Blazing Speed's orange, the strongest colour that a board takes, stays under this. */
const MOST_CHROMA = 115;
/** Only a checkerboard this regular shows by its absence that a cell is covered. */
const CLEAR_CHECKERBOARD = 0.6;
/** A cell has lost its square when its borders score no more than this on average. */
const LOST_SQUARE = 0.25;

const CHANNELS = [redOf, greenOf, blueOf];
const levels = new Uint8Array(CELL_COUNT);
const lowest = new Int32Array(CHANNELS.length);
const highest = new Int32Array(CHANNELS.length);
const hidden = new Uint8Array(CELL_COUNT);

/** For each cell, at how many corners something other than the board shows. The result is reused. */
export function countHiddenCorners(
  cells: CellReading[],
  bodies: readonly Body[],
  checkerboard: Checkerboard,
): Uint8Array {
  measureRange(cells, bodies);
  for (let index = 0; index < CELL_COUNT; index++) {
    const { corners } = bodies[index];
    const lost = hasLostSquare(checkerboard, index);
    hidden[index] = 0;
    for (let nth = 0; nth < corners.length; nth++) if (lost || !isUsual(corners[nth])) hidden[index]++;
  }
  return hidden;
}

function measureRange(cells: CellReading[], bodies: readonly Body[]): void {
  CHANNELS.forEach((levelOf, channel) => {
    let count = 0;
    for (let index = 0; index < CELL_COUNT; index++) {
      if (isColoredGem(cells[index])) levels[count++] = levelOf(bodies[index].backdrop);
    }
    const sorted = levels.subarray(0, count).sort();
    const odd = Math.floor(count * ODD_SHARE);
    const slack = SLACK + (sorted[count - 1 - odd] - sorted[odd]) / 4;
    lowest[channel] = sorted[odd] - slack;
    highest[channel] = sorted[count - 1 - odd] + slack;
  });
}

function hasLostSquare(checkerboard: Checkerboard, index: number): boolean {
  if (checkerboard.agreement < CLEAR_CHECKERBOARD) return false;
  const col = index % SIDE;
  const [hasLeft, hasRight] = [col > 0, col < SIDE - 1];
  const [hasUpper, hasLower] = [index >= SIDE, index < CELL_COUNT - SIDE];
  const sideways =
    (hasLeft ? checkerboard.rightOf(index - 1) : 0) + (hasRight ? checkerboard.rightOf(index) : 0);
  const upright =
    (hasUpper ? checkerboard.below(index - SIDE) : 0) + (hasLower ? checkerboard.below(index) : 0);
  return sideways + upright <= LOST_SQUARE * (+hasLeft + +hasRight + +hasUpper + +hasLower);
}

function isUsual(color: number): boolean {
  if (valueOf(color) - whitenessOf(color) > MOST_CHROMA) return false;
  return isInRange(redOf(color), 0) && isInRange(greenOf(color), 1) && isInRange(blueOf(color), 2);
}

const isInRange = (level: number, channel: number): boolean =>
  level >= lowest[channel] && level <= highest[channel];
