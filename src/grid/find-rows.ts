import type { ReadLine } from './read-line.js';

export interface GridSize {
  rows: number;
  columns: number;
}

/** The lines that are meant as the board's rows, sound or not, without any title or notes. */
export function findRows<Value>(lines: ReadLine<Value>[], size: GridSize): ReadLine<Value>[] {
  const widest = lines.reduce((most, { cells }) => Math.max(most, cells), 0);
  // A title can hold a colour or two.
  const isMostlyCells = ({ cells, tokens }: ReadLine<Value>): boolean =>
    cells * 2 > Math.max(tokens.length, Math.min(widest, size.columns));
  const numbered = lines.filter((line) => line.label !== undefined && isMostlyCells(line));
  // Under a numbered board, a line such as "Next draws: R G B" is a note.
  const isRow = (line: ReadLine<Value>): boolean =>
    isMostlyCells(line) && (numbered.length * 2 <= size.rows || line.label !== undefined || isAllCells(line));
  const found = span(lines, isRow);
  // Dots may be a row of empty cells or a rule. So beside them, no broken row is taken for a title or a note.
  const isDotted = (line?: ReadLine<Value>): boolean =>
    !!line?.isRunTogether && line.label === undefined && line.tokens.every((token) => token === '.');
  if (!isDotted(found[0]) && !isDotted(found.at(-1))) return dropTitle(found, size);
  return span(lines, (line) => isRow(line) || (line.cells > 1 && isAllCells(line)));
}

function span<Line>(lines: Line[], isRow: (line: Line) => boolean): Line[] {
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

const isAllCells = ({ cells, tokens }: ReadLine<unknown>): boolean => cells === tokens.length;

/** A line of nothing but cells that is this near the board's width is a row with a fault. */
const MOST_MISSING = 2;

/** A title such as "Gregory" is mostly colour letters. It shows by lying above a board that is whole without it. */
function dropTitle<Value>(lines: ReadLine<Value>[], { rows, columns }: GridSize): ReadLine<Value>[] {
  const [above, board] = [lines.slice(0, -rows), lines.slice(-rows)];
  const isProse = (line: ReadLine<Value>): boolean =>
    isAllCells(line)
      ? line.cells < columns - MOST_MISSING
      : line.tokens.length !== columns || line.isRunTogether;
  return above.every(isProse) && board.every(({ tokens }) => tokens.length === columns) ? board : lines;
}
