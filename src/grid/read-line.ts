import type { ErrorContext } from '../errors.js';
import type { TypedLine } from './lines.js';

/** What one game's tokens mean. `hint` says how a cell is written, as the next step after an error. */
export interface GridSyntax<Value> extends Pick<ErrorContext, 'hint' | 'remedy'> {
  /** Reads one token, as it was typed. */
  readToken: (token: string) => TokenReading<Value>;
  /** Reads a cell as gemtool prints it on a board. */
  readFace?: (face: string) => TokenReading<Value> | undefined;
}

export type TokenReading<Value> = { value: Value } | { problem: string };

export interface ReadLine<Value> {
  number: number;
  /** The row's own number, as in a dump or a spreadsheet. */
  label?: number;
  tokens: string[];
  places: number[];
  readings: TokenReading<Value>[];
  /** How many of the tokens are cells. */
  cells: number;
  isRunTogether: boolean;
}

export function readLine<Value>(
  line: TypedLine,
  syntax: GridSyntax<Value>,
  columns: number,
): ReadLine<Value> {
  const { number } = line;
  const readCell = (token: string): TokenReading<Value> => {
    const typed = syntax.readToken(token);
    return 'value' in typed ? typed : (syntax.readFace?.(token) ?? typed);
  };
  const read = (tokens: string[]): Pick<ReadLine<Value>, 'tokens' | 'readings' | 'cells'> => {
    const readings = tokens.map(readCell);
    return { tokens, readings, cells: readings.filter((reading) => 'value' in reading).length };
  };
  const { label, words } = splitLabel(line.words);
  const isRunTogether = words.length === 1 && !words[0].includes('+') && 'problem' in readCell(words[0]);
  const typed = read(isRunTogether ? [...words[0]] : words);
  const places = isRunTogether ? [] : line.places.slice(line.words.length - words.length, line.words.length);

  const faces = splitLabel(line.printedWords);
  // A row with a fault is reported in whichever way more of it reads.
  const printed = faces.words.join() !== words.join() && faces.words.length === columns && read(faces.words);
  if (printed && (printed.cells === columns || printed.cells > typed.cells))
    return { number, label: faces.label, places: [], isRunTogether: false, ...printed };
  return { number, label, places, isRunTogether, ...typed };
}

function splitLabel([first = '', ...rest]: string[]): { label?: number; words: string[] } {
  const [whole = '', digits] = /^(\d+)(?:[.)]$|:|$)/.exec(first) ?? [];
  const words = [first.slice(whole.length), ...rest].filter(Boolean);
  return { label: digits === undefined ? undefined : Number(digits), words };
}
