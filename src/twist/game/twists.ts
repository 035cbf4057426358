import { type Cell, cellName } from '../../grid/cell.js';
import { type Gems, hasFlag } from '../format/gem.js';
import { findLines, type GemAt, type Line, linesThrough } from './lines.js';

/** The top left cell of every 2x2 block that can turn. */
export function possibleTwists(gems: Gems): Cell[] {
  const corners = gems.slice(1).flatMap((line, row) => line.slice(1).map((_, col) => ({ row, col })));
  return corners.filter((corner) => !findHolder(gems, corner));
}

/** The first cell whose gem holds the block still. */
export function findHolder(gems: Gems, twist: Cell): Cell | undefined {
  return blockAt(twist).find(({ row, col }) => {
    const gem = gems[row][col];
    return gem && hasFlag(gem, 'locked', 'pinned', 'doom');
  });
}

/** The twists that leave a line anywhere, one that stands already included. */
export function matchingTwists(gems: Gems): Cell[] {
  return possibleTwists(gems).filter(matchesOn(gems));
}

export function canMatch(gems: Gems): boolean {
  return possibleTwists(gems).some(matchesOn(gems));
}

function matchesOn(gems: Gems): (twist: Cell) => boolean {
  const threes = findLines(gems).flatMap(({ cells }) =>
    cells.slice(2).map((_, at) => cells.slice(at, at + 3)),
  );
  return (twist) =>
    threes.some((three) => three.every((cell) => cornerOf(twist, cell) < 0)) ||
    linesMadeBy(gems, twist).length > 0;
}

/** The lines through a block once it has turned. */
function linesMadeBy(gems: Gems, twist: Cell): Line[] {
  const gemAt: GemAt = (cell) => {
    const { row, col } = cellBefore(twist, cell);
    return gems[row]?.[col];
  };
  return linesThrough(gemAt, blockAt(twist));
}

/** The game wants a plain gem off the border that no twist would match, and freezes if there is none. */
export function hasRoomForDoom(gems: Gems): boolean {
  const matched = possibleTwists(gems).flatMap((twist) =>
    linesMadeBy(gems, twist).flatMap(({ cells }) => cells.map((cell) => cellBefore(twist, cell))),
  );
  const standing = findLines(gems).flatMap(({ cells }) => cells);
  const taken = new Set([...matched, ...standing].map(({ row, col }) => gems[row][col]));
  const inner = gems.slice(1, -1).flatMap((row) => row.slice(1, -1));
  // An empty cell gets a fresh gem, which may well do.
  return inner.some((gem) => !gem || (gem.flags.length === 0 && gem.lockIn <= 0 && !taken.has(gem)));
}

/** Where the gem that a twist leaves in a cell was before. Blocks turn clockwise. */
export function cellBefore(twist: Cell, cell: Cell): Cell {
  const corner = cornerOf(twist, cell);
  return corner < 0 ? cell : blockAt(twist)[(corner + 3) % 4];
}

/** A block's cells, clockwise from its top left. */
export function blockAt({ row, col }: Cell): Cell[] {
  return [
    { row, col },
    { row, col: col + 1 },
    { row: row + 1, col: col + 1 },
    { row: row + 1, col },
  ];
}

/** A twist as results give it. `row` and `col` are its block's top left. */
export interface NamedTwist extends Cell {
  /** Such as "c3:d4". */
  block: string;
}

export function nameTwist({ row, col }: Cell): NamedTwist {
  return { block: `${cellName({ row, col })}:${cellName({ row: row + 1, col: col + 1 })}`, row, col };
}

/** A cell's place in `blockAt`, or -1. */
function cornerOf(twist: Cell, { row, col }: Cell): number {
  return CORNERS[row - twist.row]?.[col - twist.col] ?? -1;
}

const CORNERS = [
  [0, 1],
  [3, 2],
];
