import { COLOR_NAMES } from '../grid/colors.js';
import { readTypedGrid, type TokenReading } from '../grid/typed-grid.js';
import { type Board, cellAt, EMPTY, HYPERCUBE, SIDE, type SpecialKind, UNKNOWN } from './board.js';

/** Reads a Blitz board that a person typed. `source` names the file in errors. */
export function parseTypedBoard(bytes: Uint8Array, source: string): Board {
  const grid = readTypedGrid(bytes, { readToken, hint: HINT }, { source, rows: SIDE, columns: SIDE });
  return {
    rows: grid.map((row) => row.map(({ letter }) => letter).join('')),
    specials: grid.flat().flatMap(({ kind }, index) => (kind ? [{ ...cellAt(index), kind }] : [])),
  };
}

const HINT =
  'eight lines of eight cells: R O Y G B P W, with +flame, +star, +multiplier, +coin or +time; H, . (empty) or ? (unknown)';

const LETTERS = new Map([
  ...Object.entries(COLOR_NAMES).flatMap(([letter, name]): [string, string][] => [
    [letter.toLowerCase(), letter],
    [name, letter],
  ]),
  ['h', HYPERCUBE],
  ['hypercube', HYPERCUBE],
  [EMPTY, EMPTY],
  [UNKNOWN, UNKNOWN],
]);

const KINDS: [RegExp, SpecialKind][] = [
  [/^flame$/, 'flame'],
  // Twist's lightning gem does what a star does, so a board exported from a save reads.
  [/^(star|lightning)$/, 'star'],
  [/^(multiplier(:[2-8])?|x[2-8])$/, 'multiplier'],
  [/^coin$/, 'coin'],
  [/^time(:(5|10))?$/, 'time'],
];

function readToken(token: string): TokenReading<{ letter: string; kind?: SpecialKind }> {
  const [color, type, ...more] = token.toLowerCase().split('+');
  const letter = LETTERS.get(color);
  if (letter === undefined) return { problem: 'is not a colour' };
  if (type === undefined)
    return {
      value: letter === HYPERCUBE ? { letter, kind: 'hypercube' } : { letter },
    };
  if (!(letter in COLOR_NAMES)) return { problem: 'needs a colour before its type' };
  if (more.length > 0) return { problem: 'has two types, and a Blitz gem has one' };
  const kind = KINDS.find(([pattern]) => pattern.test(type))?.[1];
  return kind ? { value: { letter, kind } } : { problem: 'has a type that Blitz lacks' };
}
