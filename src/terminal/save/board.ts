import { type Cell, cellName, columnName } from '../../grid/cell.js';
import { COLOR_NAMES, findColorLetter } from '../../grid/colors.js';
import { type Gem, hasFlag, LOCK_STRENGTH, typeNames } from '../../twist/format/gem.js';
import { colorToken } from '../../twist/format/token.js';
import { paint, paintGem } from '../paint.js';
import { counted } from '../text.js';

type Gems = readonly (readonly (Gem | null)[])[];

/** The board, with each gem's colour letter and the marks of its type. `framed` cells get brackets. */
export function drawBoard(gems: Gems, framed: readonly Cell[] = []): string[] {
  const faces = gems.map((row) => row.map(faceOf));
  const width = Math.max(FACE_WIDTH, ...faces.flat().map((face) => face.length));
  const margin = String(gems.length).length + 1;
  const drawCell = (face: string, cell: Cell): string => {
    const isFramed = framed.some(({ row, col }) => row === cell.row && col === cell.col);
    const [left, right] = isFramed ? '[]' : '  ';
    const text = left + face.padEnd(width);
    // The last column stays unpainted, to part neighbours of one colour.
    return paintColor(gems[cell.row][cell.col]?.color, face.length > 1 ? paint.bold(text) : text) + right;
  };
  const heading = faces[0].map((_, col) => ` ${columnName(col).padEnd(width)} `).join('');
  return [
    `${' '.repeat(margin)} ${heading}`.trimEnd(),
    ...faces.map((line, row) =>
      `${String(row + 1).padStart(margin)} ${line.map((face, col) => drawCell(face, { row, col })).join('')}`.trimEnd(),
    ),
  ];
}

/** One line for each special gem: its cell, its face on the board and what it does. */
export function explainBoard(gems: Gems): string[] {
  const specials = gems.flatMap((line, row) =>
    line.flatMap((gem, col) =>
      faceOf(gem).length > 1 || !gem || gem.color === 'none' ? [{ gem, row, col }] : [],
    ),
  );
  const width = Math.max(FACE_WIDTH, ...specials.map(({ gem }) => faceOf(gem).length));
  return specials.map(({ gem, ...cell }) => {
    const face = paintColor(gem?.color, ` ${faceOf(gem).padEnd(width)} `);
    return `  ${cellName(cell)} ${face} ${explainGem(gem)}`;
  });
}

/** Sets text on a gem's colour, if it has one. */
export function paintColor(color: string | undefined, text: string): string {
  const letter = findColorLetter(color ?? '');
  return letter ? paintGem(COLOR_NAMES[letter], text) : text;
}

/** Room for a letter, a mark and a digit. */
const FACE_WIDTH = 3;

// The marks are ASCII, for cmd's old console.
const TYPES: Record<string, { mark: string; does: (gem: Gem) => string } | undefined> = {
  flame: { mark: '^', does: () => 'clears 3x3 when matched' },
  lightning: { mark: '+', does: () => 'clears its row and column when matched' },
  supernova: { mark: '*', does: () => 'clears three rows and three columns when matched' },
  fruit: { mark: '&', does: () => 'breaks locks' },
  ice: { mark: '~', does: () => 'freezes bombs for three moves' },
  bomb: { mark: '@', does: ({ counter }) => `goes off in ${counted(counter, 'twist')}` },
  doom: {
    mark: '!',
    does: ({ counter }) => `cannot be twisted; ends the game after ${counted(counter, 'miss', 'misses')}`,
  },
  locked: { mark: '#', does: () => 'cannot be twisted' },
  pinned: { mark: '=', does: () => 'looks normal, but cannot be twisted' },
  coal: {
    mark: '%',
    does: ({ matchable, color }) =>
      matchable && color !== 'none' ? `matches as ${color}` : 'matches nothing',
  },
  'lock-forming': { mark: '(', does: (gem) => `locks in ${movesUntilLocked(gem)}` },
  'doom-forming': { mark: '{', does: (gem) => `turns into a doom gem in ${movesUntilLocked(gem)}` },
  sparkles: {
    mark: "'",
    does: (gem) =>
      hasFlag(gem, 'locked') && gem.lockStrength < LOCK_STRENGTH.doom
        ? 'turns into a doom gem on load'
        : 'only sparkles',
  },
  tutorial: { mark: 't', does: () => 'the game ignores this flag' },
  skull: { mark: 'x', does: () => 'CRASHES the game' },
  angel: { mark: 'a', does: () => 'CRASHES the game' },
};

function faceOf(gem: Gem | null): string {
  if (!gem) return '.';
  const color = colorToken(gem.color);
  const marks = new Set(typeNames(gem).map((name) => TYPES[name]?.mark ?? '?'));
  const counter = hasFlag(gem, 'bomb', 'doom') ? gem.counter : '';
  return `${color.length === 1 ? color : '??'}${[...marks].join('')}${isOddlyUnmatchable(gem) ? '/' : ''}${counter}`;
}

function explainGem(gem: Gem | null): string {
  if (!gem) return 'empty: refills on load';
  const names = typeNames(gem);
  const effects = [
    ...names.map((name) => TYPES[name]?.does(gem) ?? 'an unknown flag'),
    ...(isOddlyUnmatchable(gem) ? ['cannot be matched'] : []),
    ...(colorToken(gem.color).length > 1 ? ['not a colour, and likely to CRASH the game'] : []),
  ];
  const title = [gem.color === 'none' ? '' : gem.color, names.join('+')].filter(Boolean).join(' ');
  return title ? `${title}: ${[...new Set(effects)].join('; ')}` : 'a gem with no colour';
}

function isOddlyUnmatchable(gem: Gem): boolean {
  return !gem.matchable && !hasFlag(gem, 'coal', 'doom');
}

function movesUntilLocked({ lockIn }: Gem): string {
  return counted(Math.floor(lockIn / 2) + 1, 'move');
}
