import { GemtoolError } from '../errors.js';
import { cellName } from './cell.js';
import { splitLines, type TypedLine } from './lines.js';

/** What one game's tokens mean. */
export interface GridSyntax<Value> {
  /** Reads one token, as it was typed. */
  readToken: (token: string) => TokenReading<Value>;
  /** Says how a cell is written, as the next step after an error. */
  hint: string;
}

export type TokenReading<Value> = { value: Value } | { problem: string };

export interface GridRequest {
  /** The file's name, for errors. */
  source: string;
  rows: number;
  columns: number;
}

/** Reads a typed grid of a known size, past any title, labels and notes. Errors give the line and the cell. */
export function readTypedGrid<Value>(
  bytes: Uint8Array,
  syntax: GridSyntax<Value>,
  request: GridRequest,
): Value[][] {
  const lines = splitLines(bytes, request.source)
    .filter(({ isComment }) => !isComment)
    .map((line) => readLine(line, syntax));
  const rows = dropTitle(findRows(lines, request.columns), request);
  const fail = (message: string, details: string[] = []): never => {
    throw new GemtoolError('bad-board', `${request.source}${message}`, { details, hint: syntax.hint });
  };
  if (rows.length === 0) fail(' holds no board');
  const values = rows.map(({ number, tokens, readings }, row) =>
    readings.map((reading, col) => {
      if ('value' in reading) return reading.value;
      const place = `line ${number}, cell ${cellName({ row, col })}`;
      return fail(`, ${place}: "${tokens[col].slice(0, LONGEST_QUOTE)}" ${reading.problem}`);
    }),
  );
  const width = rows[0].tokens.length;
  const odd = rows.find(({ tokens }) => tokens.length !== request.columns);
  if (odd && rows.some(({ tokens }) => tokens.length !== width)) {
    fail(`, ${describeOddRow(odd, rows.indexOf(odd), request.columns)}`);
  }
  if (odd || rows.length !== request.rows) {
    const needed = `${request.rows} rows of ${request.columns}`;
    fail(` has ${rows.length} rows of ${width} cells, but the board has ${needed}`, [
      `the rows were read from line ${rows[0].number} to line ${rows[rows.length - 1].number}`,
    ]);
  }
  return values;
}

const LONGEST_QUOTE = 40;

interface ReadLine<Value> {
  number: number;
  tokens: string[];
  readings: TokenReading<Value>[];
  /** How many of the tokens are cells. */
  cells: number;
  isRunTogether: boolean;
}

function readLine<Value>({ number, words }: TypedLine, { readToken }: GridSyntax<Value>): ReadLine<Value> {
  // Rows may be numbered, as in a dump or a spreadsheet.
  const unlabelled = words.flatMap((word, index) => (index === 0 ? dropRowNumber(word) : [word]));
  const [first = ''] = unlabelled;
  const isRunTogether = unlabelled.length === 1 && !first.includes('+') && 'problem' in readToken(first);
  const tokens = isRunTogether ? [...first] : unlabelled;
  const readings = tokens.map(readToken);
  const cells = readings.filter((reading) => 'value' in reading).length;
  return { number, tokens, readings, cells, isRunTogether };
}

function dropRowNumber(word: string): string[] {
  const rest = word.replace(/^\d+([.)]$|:|$)/, '');
  return rest === '' ? [] : [rest];
}

/** The grid runs from the first line that is mostly cells to the last. A title can hold a colour or two. */
function findRows<Value>(lines: ReadLine<Value>[], columns: number): ReadLine<Value>[] {
  const widest = lines.reduce((most, { cells }) => Math.max(most, cells), 0);
  const isRow = ({ cells, tokens }: ReadLine<Value>): boolean =>
    cells * 2 > Math.max(tokens.length, Math.min(widest, columns));
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/** A title such as "Gregory" is mostly colour letters. It shows by lying above a board that is whole without it. */
function dropTitle<Value>(lines: ReadLine<Value>[], { rows, columns }: GridRequest): ReadLine<Value>[] {
  const [above, board] = [lines.slice(0, -rows), lines.slice(-rows)];
  const isProse = ({ tokens, cells, isRunTogether }: ReadLine<Value>): boolean =>
    tokens.length !== columns || (isRunTogether && cells < columns);
  return above.every(isProse) && board.every(({ tokens }) => tokens.length === columns) ? board : lines;
}

function describeOddRow({ number, tokens }: ReadLine<unknown>, row: number, columns: number): string {
  const cell = cellName({ row, col: Math.min(tokens.length, columns) });
  const fault = tokens.length < columns ? 'is missing' : 'is off the board';
  return `line ${number}: the row has ${tokens.length} cells, not ${columns}, so cell ${cell} ${fault}`;
}
