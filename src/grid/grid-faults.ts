// What can be wrong with a typed grid. Each function gives the end of a message that starts with the file's name.
import { cellName, columnName } from './cell.js';
import type { ReadLine } from './read-line.js';

type Line = ReadLine<unknown>;

const LONGEST_QUOTE = 40;

export function findBadCell(rows: Line[]): string | undefined {
  for (const [row, { number, tokens, readings }] of rows.entries()) {
    for (const [col, reading] of readings.entries()) {
      if ('value' in reading) continue;
      const quote = tokens[col].slice(0, LONGEST_QUOTE);
      return `, line ${number}, cell ${cellName({ row, col })}: "${quote}" ${reading.problem}`;
    }
  }
  return undefined;
}

/** In a table, a blank cell lets the rest of its row slide, and a note at the end can then pass for a cell. */
export function findBlankCell(rows: Line[], columns: number): string | undefined {
  const layouts = rows.map(({ places }) => places.join());
  const usual = rows.find(
    ({ places }, row) =>
      new Set(places).size === columns &&
      2 * layouts.filter((other) => other === layouts[row]).length >= rows.length,
  );
  for (const [row, { number, places }] of rows.entries()) {
    const col = usual?.places.findIndex((place, nth) => places[nth] > place) ?? -1;
    if (col >= 0) return `, line ${number}: cell ${cellName({ row, col })} is blank; an empty cell is a dot`;
  }
  return undefined;
}

export function findOddRow(rows: Line[], columns: number): string | undefined {
  const row = rows.findIndex(({ tokens }) => tokens.length !== columns);
  if (row < 0 || rows.every(({ tokens }) => tokens.length === rows[0].tokens.length)) return undefined;
  const { number, tokens } = rows[row];
  const cell = cellName({ row, col: Math.min(tokens.length, columns) });
  const fault = tokens.length < columns ? 'is missing' : 'is off the board';
  return `, line ${number}: the row has ${tokens.length} cells, not ${columns}, so cell ${cell} ${fault}`;
}

/** Numbers that count down, as on a chessboard, or that are all one, as in a Markdown list, are only decoration. */
export function findRowOutOfOrder(rows: Line[]): string | undefined {
  const numbered = rows.flatMap(({ label, number }) => (label === undefined ? [] : [{ label, number }]));
  const steps = numbered.slice(1).map(({ label }, nth) => label - numbered[nth].label);
  const at = steps.findIndex((step) => step <= 0);
  if (at < 0 || countsDown(rows) || steps.every((step) => step === 0)) return undefined;
  const [before, { label, number }] = numbered.slice(at);
  return `, line ${number}: the rows are out of order, since row ${label} comes after row ${before.label}`;
}

export function countsDown(rows: Line[]): boolean {
  return rows.length > 1 && rows.every(({ label }, row) => label === (rows[0].label ?? NaN) - row);
}

export function findColumnOutOfOrder(heading: Line | undefined, columns: number): string | undefined {
  const names = Array.from({ length: columns }, (_, col) => columnName(col));
  const typed = heading?.tokens.map((token) => token.toLowerCase()) ?? [];
  if (typed.join() === names.join() || typed.toSorted().join() !== names.toSorted().join()) return undefined;
  return `, line ${heading?.number}: the columns are out of order, since they are headed ${typed.join(' ')}`;
}
