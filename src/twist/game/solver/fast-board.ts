// twists.ts and gravity.ts, on packed cells.
import { randomBelow } from '../../../random.js';
import { NO_COLOR } from '../../format/gem.js';
import { MOST_DRAWS } from '../figures.js';
import type { Luck } from '../gravity.js';
import {
  COLOR,
  HOLDS_STILL,
  HOLE,
  MATCH_KEY,
  MOVED_FOR_GOOD,
  MOVED_UPRIGHT,
  SPARED,
  UNKNOWN,
  type Walls,
} from './packed.js';

export function canTurn(cells: number[], at: number, stride: number): boolean {
  return ((cells[at] | cells[at + 1] | cells[at + stride] | cells[at + stride + 1]) & HOLDS_STILL) === 0;
}

export function turnBlock(cells: number[], at: number, stride: number): void {
  const topLeft = cells[at];
  cells[at] = cells[at + stride];
  cells[at + stride] = cells[at + stride + 1];
  cells[at + stride + 1] = cells[at + 1];
  cells[at + 1] = topLeft;
}

/** Whether a twist leaves a line. `hasLines` says that one may stand already. */
export function wouldMatch(walls: Walls, cells: number[], at: number, hasLines: boolean): boolean {
  const { stride } = walls;
  const below = at + stride;
  turnBlock(cells, at, stride);
  const matches = hasLines
    ? hasLine(walls, cells)
    : isInLine(cells, at, stride) ||
      isInLine(cells, at + 1, stride) ||
      isInLine(cells, below, stride) ||
      isInLine(cells, below + 1, stride);
  const topLeft = cells[at];
  cells[at] = cells[at + 1];
  cells[at + 1] = cells[below + 1];
  cells[below + 1] = cells[below];
  cells[below] = topLeft;
  return matches;
}

/** Lets the gems fall into the holes, and fills the columns up. */
export function settle(walls: Walls, cells: number[], luck: Luck): void {
  const { rows, columns, stride } = walls;
  let count = 0;
  for (let col = 0; col < columns; col++) {
    let floor = rows * stride + col;
    for (let at = floor; at >= stride; at -= stride) {
      if (cells[at] === HOLE) continue;
      if (at !== floor) cells[floor] = cells[at] & ~(MOVED_UPRIGHT | SPARED);
      floor -= stride;
    }
    for (; floor >= stride; floor -= stride) {
      cells[floor] = UNKNOWN | MOVED_FOR_GOOD;
      holes[count++] = floor;
    }
  }
  for (let draw = 0; luck && count > 0 && draw < MOST_DRAWS; draw++) {
    for (let hole = 0; hole < count; hole++)
      cells[holes[hole]] = randomBelow(luck, NO_COLOR) | MOVED_FOR_GOOD;
    if (2 * count > rows * columns)
      for (let hole = 0; hole < count; hole++) avoidLines(cells, holes[hole], stride);
    if (hasMatch(walls, cells)) return;
  }
}

const holes: number[] = [];

function avoidLines(cells: number[], at: number, stride: number): void {
  while (isInLine(cells, at, stride)) cells[at] = (((cells[at] & COLOR) + 1) % NO_COLOR) | MOVED_FOR_GOOD;
}

function hasMatch(walls: Walls, cells: number[]): boolean {
  const hasLines = hasLine(walls, cells);
  for (const at of walls.blocks)
    if (canTurn(cells, at, walls.stride) && wouldMatch(walls, cells, at, hasLines)) return true;
  return false;
}

function hasLine({ first, end, stride }: Walls, cells: number[]): boolean {
  for (let at = first; at < end; at++) {
    const key = cells[at] & MATCH_KEY;
    if (key >= NO_COLOR) continue;
    if ((cells[at + 1] & MATCH_KEY) === key && (cells[at - 1] & MATCH_KEY) === key) return true;
    if ((cells[at + stride] & MATCH_KEY) === key && (cells[at - stride] & MATCH_KEY) === key) return true;
  }
  return false;
}

function isInLine(cells: number[], at: number, stride: number): boolean {
  const key = cells[at] & MATCH_KEY;
  return key < NO_COLOR && (runsThrough(cells, at, 1, key) || runsThrough(cells, at, stride, key));
}

function runsThrough(cells: number[], at: number, step: number, key: number): boolean {
  const hasNext = (cells[at + step] & MATCH_KEY) === key;
  if ((cells[at - step] & MATCH_KEY) === key && (hasNext || (cells[at - 2 * step] & MATCH_KEY) === key))
    return true;
  return hasNext && (cells[at + 2 * step] & MATCH_KEY) === key;
}
