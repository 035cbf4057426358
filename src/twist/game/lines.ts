import type { Cell } from '../../grid/cell.js';
import { type Gem, type Gems, isRealColor } from '../format/gem.js';

/** Three or more matchable gems of one colour, from the left or the top. */
export interface Line {
  color: string;
  cells: Cell[];
}

export type GemAt = (cell: Cell) => Gem | null | undefined;

/** Every line on a board: those in rows from the top, then those in columns from the left. */
export function findLines(gems: Gems): Line[] {
  const colors = gems.map((line) => line.map(matchColor));
  const columns = colors[0].map((_, col) => colors.map((line) => line[col]));
  return [
    ...colors.flatMap((line, row) => linesAlong(line, (col) => ({ row, col }))),
    ...columns.flatMap((line, col) => linesAlong(line, (row) => ({ row, col }))),
  ];
}

/** The lines that pass through some cells. One that passes through two of them is given twice. */
export function linesThrough(gemAt: GemAt, cells: readonly Cell[]): Line[] {
  return cells.flatMap(({ row, col }) => {
    const color = matchColor(gemAt({ row, col }));
    if (color === undefined) return [];
    return DIRECTIONS.flatMap(([down, right]) => {
      const at = (step: number): Cell => ({ row: row + step * down, col: col + step * right });
      let [first, last] = [0, 0];
      while (matchColor(gemAt(at(first - 1))) === color) first--;
      while (matchColor(gemAt(at(last + 1))) === color) last++;
      const length = last - first + 1;
      return length < 3 ? [] : { color, cells: Array.from({ length }, (_, step) => at(first + step)) };
    });
  });
}

const DIRECTIONS = [
  [0, 1],
  [1, 0],
];

function matchColor(gem: Gem | null | undefined): string | undefined {
  return gem?.matchable && isRealColor(gem.color) ? gem.color : undefined;
}

function linesAlong(colors: (string | undefined)[], cellAt: (place: number) => Cell): Line[] {
  const lines: Line[] = [];
  for (let first = 0, end = 1; first < colors.length; first = end++) {
    const color = colors[first];
    if (color === undefined) continue;
    while (colors[end] === color) end++;
    const length = end - first;
    if (length >= 3) lines.push({ color, cells: Array.from({ length }, (_, step) => cellAt(first + step)) });
  }
  return lines;
}
