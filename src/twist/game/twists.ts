import type { Cell } from '../../grid/cell.js';
import { COLORS, type Gem, type Gems, hasFlag, NO_COLOR } from '../format/gem.js';

/** A gem at a place on the board, with the cell that it was in before the twist. */
export interface Placed extends Cell {
  gem: Gem;
  from: Cell;
}

/** Looks at a board, as it is or as a twist leaves it. */
export type BoardView = (row: number, col: number) => Placed | undefined;

/** The top left cell of every 2x2 block that can turn. */
export function possibleTwists(gems: Gems): Cell[] {
  const isFree = ({ row, col }: Cell): boolean => {
    const gem = gems[row][col];
    return !gem || !hasFlag(gem, 'locked', 'pinned', 'doom');
  };
  const corners = gems.slice(1).flatMap((line, row) => line.slice(1).map((_, col) => ({ row, col })));
  return corners.filter((corner) => blockAt(corner).every(isFree));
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

/** The board after the block at `twist` has turned clockwise, or as it stands. */
export function viewBoard(gems: Gems, twist?: Cell): BoardView {
  const block = twist ? blockAt(twist) : [];
  return (row, col) => {
    const corner = block.findIndex((cell) => cell.row === row && cell.col === col);
    const from = corner < 0 ? { row, col } : block[(corner + 3) % 4];
    const gem = gems[from.row]?.[from.col];
    return gem ? { row, col, gem, from } : undefined;
  };
}

/** Every line of three or more that passes through one of the cells, once each. */
export function linesThrough(view: BoardView, cells: readonly Cell[]): Placed[][] {
  const lines = new Map<string, Placed[]>();
  for (const { row, col } of cells) {
    const color = matchColor(view(row, col));
    if (color === undefined) continue;
    for (const [down, right] of DIRECTIONS) {
      const at = (step: number): Placed | undefined => view(row + step * down, col + step * right);
      let first = 0;
      while (matchColor(at(first - 1)) === color) first--;
      const line: Placed[] = [];
      for (let next = at(first); next && matchColor(next) === color; next = at(first + line.length))
        line.push(next);
      if (line.length >= 3) lines.set(`${line[0].row},${line[0].col},${down}`, line);
    }
  }
  return [...lines.values()];
}

/** The lines that are on the board already. They stay until the first twist. */
export function standingLines(gems: Gems): Placed[][] {
  return linesThrough(
    viewBoard(gems),
    gems.flatMap((line, row) => line.map((_, col) => ({ row, col }))),
  );
}

const DIRECTIONS = [
  [0, 1],
  [1, 0],
];
const REAL_COLORS = new Set<string>(COLORS.slice(0, NO_COLOR));

function matchColor(placed: Placed | undefined): string | undefined {
  return placed?.gem.matchable && REAL_COLORS.has(placed.gem.color) ? placed.gem.color : undefined;
}
