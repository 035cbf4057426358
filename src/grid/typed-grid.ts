import { GemtoolError } from '../errors.js';
import { findRows, type GridSize } from './find-rows.js';
import {
  countsDown,
  findBadCell,
  findBlankCell,
  findColumnOutOfOrder,
  findOddRow,
  findRowOutOfOrder,
} from './grid-faults.js';
import { splitLines } from './lines.js';
import { type GridSyntax, readLine } from './read-line.js';

export interface GridRequest extends GridSize {
  /** The file's name, for errors. */
  source: string;
  warn?: (message: string) => void;
}

/** Reads a typed grid of a known size, past any title, labels and notes. Errors give the line and the cell. */
export function readTypedGrid<Value>(
  bytes: Uint8Array,
  syntax: GridSyntax<Value>,
  request: GridRequest,
): Value[][] {
  const { source, columns } = request;
  const lines = splitLines(bytes, source)
    .filter(({ isComment }) => !isComment)
    .map((line) => readLine(line, syntax, columns));
  const rows = findRows(lines, request);
  const fail = (message: string, details: string[] = []): never => {
    throw new GemtoolError('bad-board', source + message, {
      details,
      hint: syntax.hint,
      remedy: syntax.remedy,
    });
  };
  if (rows.length === 0) fail(' holds no board');
  const fault =
    findBlankCell(rows, columns) ??
    findBadCell(rows) ??
    findOddRow(rows, columns) ??
    findRowOutOfOrder(rows) ??
    findColumnOutOfOrder(lines[lines.indexOf(rows[0]) - 1], columns);
  if (fault) fail(fault);
  const width = rows[0].tokens.length;
  if (width !== columns || rows.length !== request.rows) {
    fail(` has ${rows.length} rows of ${width} cells, but the board has ${request.rows} rows of ${columns}`, [
      `the rows were read from line ${rows[0].number} to line ${rows[rows.length - 1].number}`,
    ]);
  }
  if (countsDown(rows))
    request.warn?.(`the rows of ${source} are numbered upwards; its first line was taken as the top row`);
  return rows.map(({ readings }) =>
    readings.flatMap((reading) => ('value' in reading ? [reading.value] : [])),
  );
}
