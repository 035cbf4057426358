import { type Cell, cellName } from '../../grid/cell.js';
import { type FlagName, type Gems, hasFlag } from '../format/gem.js';
import { blockAt, type BoardView, linesThrough, type Placed, possibleTwists, viewBoard } from './twists.js';

/** A twist that matches. `row` and `col` are its block's top left. Cells are named as before the twist. */
export interface Hint extends Cell {
  block: string;
  matches: { color: string; gems: number }[];
  makes: MadeGem[];
  defuses: { cell: string; counter: number }[];
  /** By the matches and their blasts. Cascades are left out, since nobody can say which gems will fall. */
  cleared: number;
  value: number;
}

export type MadeGem = 'flame' | 'lightning' | 'supernova';

/** The twists that match, best first. */
export function rankTwists(gems: Gems): Hint[] {
  return possibleTwists(gems)
    .flatMap((twist) => judgeTwist(gems, twist) ?? [])
    .sort((a, b) => b.value - a.value);
}

// Our own weights, in gems. A special gem is worth what it will clear on an 8x8 board.
const SPECIAL_VALUE: Record<MadeGem, number> = { flame: 9, lightning: 15, supernova: 39 };
// Divided by the moves left, so that a threat about to end the game outweighs all else.
const THREAT_VALUE = 200;

function judgeTwist(gems: Gems, twist: Cell): Hint | undefined {
  const block = blockAt(twist);
  // What falls into an empty cell on load is unknown.
  if (block.some(({ row, col }) => !gems[row][col])) return undefined;
  const view = viewBoard(gems, twist);
  const groups = groupLines(linesThrough(view, block));
  if (groups.length === 0) return undefined;

  const cleared = addBlasts(view, groups.flat(2), Math.max(gems.length, gems[0].length));
  const clearedWith = (...flags: FlagName[]): Placed[] => cleared.filter(({ gem }) => hasFlag(gem, ...flags));
  const makes = groups.flatMap((lines) => specialOf(lines) ?? []);
  const values = [
    ...makes.map((special) => SPECIAL_VALUE[special]),
    ...clearedWith('bomb', 'doom').map(({ gem }) => THREAT_VALUE / Math.max(gem.counter, 1) ** 2),
    clearedWith('bomb', 'doom', 'locked').length,
  ];
  return {
    block: `${cellName(block[0])}:${cellName(block[2])}`,
    ...twist,
    matches: groups.map((lines) => ({
      color: lines[0][0].gem.color,
      gems: new Set(lines.flat().map(cellName)).size,
    })),
    makes,
    defuses: clearedWith('bomb').map(({ from, gem }) => ({ cell: cellName(from), counter: gem.counter })),
    cleared: cleared.length,
    value: Math.round(values.reduce((sum, value) => sum + value, cleared.length)),
  };
}

/** Lines that share a gem are one match: an L or a T. */
function groupLines(lines: Placed[][]): Placed[][][] {
  let groups: Placed[][][] = [];
  for (const line of lines) {
    const names = new Set(line.map(cellName));
    const crossed = groups.filter((group) => group.flat().some((cell) => names.has(cellName(cell))));
    groups = [...groups.filter((group) => !crossed.includes(group)), [...crossed.flat(), line]];
  }
  return groups;
}

function specialOf(lines: Placed[][]): MadeGem | undefined {
  const longest = Math.max(...lines.map((line) => line.length));
  if (longest >= 6) return 'supernova';
  if (longest === 5) return 'lightning';
  return longest === 4 || lines.length > 1 ? 'flame' : undefined;
}

/** Adds what the special gems among the matched ones blow up, and what those blow up in turn. */
function addBlasts(view: BoardView, matched: Placed[], side: number): Placed[] {
  const cleared = new Map(matched.map((placed) => [cellName(placed), placed]));
  for (const { row, col, gem } of cleared.values()) {
    const width = hasFlag(gem, 'flame') ? 1 : 0;
    const reach = hasFlag(gem, 'lightning') ? side : width;
    for (let along = -reach; along <= reach; along++) {
      for (let across = -width; across <= width; across++) {
        for (const hit of [view(row + along, col + across), view(row + across, col + along)]) {
          if (hit) cleared.set(cellName(hit), hit);
        }
      }
    }
  }
  return [...cleared.values()];
}
