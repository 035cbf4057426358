import { type Cell, cellName, columnName } from '../../grid/cell.js';
import { COLOR_NAMES, findColorLetter } from '../../grid/colors.js';
import {
  type Gem,
  type Gems,
  hasFlag,
  LOCK_STRENGTH,
  movesUntilLocked,
  typeNames,
} from '../../twist/format/gem.js';
import { faceOf } from '../../twist/edit/face.js';
import { colorToken } from '../../twist/edit/token.js';
import { hasCounter } from '../../twist/game/piece.js';
import { paint, paintGem } from '../paint.js';
import { counted } from '../text.js';

/** The board, with each gem's colour letter and the marks of its type. `framed` cells get brackets. */
export function drawBoard(gems: Gems, framed: readonly Cell[] = []): string[] {
  const faces = gems.map((row) => row.map(faceOf));
  const lengths = faces.map((row) => row.map((face) => face.length));
  const usual = Math.max(FACE_WIDTH, ...lengths.flat().filter((length) => length <= WIDEST_EVEN_FACE));
  const widths = faces[0].map((_, col) => Math.max(usual, ...lengths.map((row) => row[col])));
  const margin = String(gems.length).length + 1;
  const drawCell = (face: string, cell: Cell): string => {
    const isFramed = framed.some(({ row, col }) => row === cell.row && col === cell.col);
    const [left, right] = isFramed ? '[]' : '  ';
    const text = left + face.padEnd(widths[cell.col]);
    // The last column stays unpainted, to part neighbours of one colour.
    return paintColor(gems[cell.row][cell.col]?.color, face.length > 1 ? paint.bold(text) : text) + right;
  };
  const heading = faces[0].map((_, col) => ` ${columnName(col).padEnd(widths[col])} `).join('');
  return [
    `${' '.repeat(margin)} ${heading}`.trimEnd(),
    ...faces.map((line, row) =>
      `${String(row + 1).padStart(margin)} ${line.map((face, col) => drawCell(face, { row, col })).join('')}`.trimEnd(),
    ),
  ];
}

/** One line for each special gem: its cell, its face on the board and what it does. */
export function explainBoard(gems: Gems, freezeMoves = 0): string[] {
  const specials = gems.flatMap((line, row) =>
    line.flatMap((gem, col) =>
      faceOf(gem).length > 1 || !gem || gem.color === 'none' ? [{ gem, row, col }] : [],
    ),
  );
  const width = Math.max(FACE_WIDTH, ...specials.map(({ gem }) => faceOf(gem).length));
  return specials.map(({ gem, ...cell }) => {
    const face = paintColor(gem?.color, ` ${faceOf(gem).padEnd(width)} `);
    const isFrozen = freezeMoves > 0 && gem && hasCounter(gem);
    const thaw = isFrozen ? `; frozen for ${counted(freezeMoves, 'twist')} first` : '';
    return `  ${cellName(cell)} ${face} ${explainGem(gem)}${thaw}`;
  });
}

/** Sets text on a gem's colour, if it has one. */
export function paintColor(color: string | undefined, text: string): string {
  const letter = findColorLetter(color ?? '');
  return letter ? paintGem(COLOR_NAMES[letter], text) : text;
}

/** Room for a letter, a mark and a digit. */
const FACE_WIDTH = 3;
/** A longer face widens only its own column. */
const WIDEST_EVEN_FACE = 6;

const EFFECTS: Record<string, ((gem: Gem) => string) | undefined> = {
  flame: () => 'clears 3x3 when matched',
  lightning: () => 'clears its row and column when matched',
  supernova: () => 'clears three rows and three columns when matched',
  fruit: () => 'clears its colour, opens locks and adds 10 to counters',
  ice: () => 'freezes bombs for three moves',
  bomb: ({ counter }) => `goes off in ${counted(counter, 'twist')}`,
  doom: ({ counter }) => `cannot be twisted; ends the game after ${counted(counter, 'miss', 'misses')}`,
  locked: () => 'cannot be twisted',
  pinned: () => 'looks normal, but cannot be twisted',
  coal: ({ matchable, color }) => (matchable && color !== 'none' ? `matches as ${color}` : 'matches nothing'),
  'lock-forming': (gem) => `locks in ${counted(movesUntilLocked(gem.lockIn), 'move')}`,
  'doom-forming': (gem) => `turns into a doom gem in ${counted(movesUntilLocked(gem.lockIn), 'move')}`,
  sparkles: (gem) =>
    hasFlag(gem, 'locked') && gem.lockStrength < LOCK_STRENGTH.doom
      ? 'turns into a doom gem on load'
      : 'only sparkles',
  tutorial: () => 'the game ignores this flag',
  skull: () => 'CRASHES the game',
  angel: () => 'CRASHES the game',
};

function explainGem(gem: Gem | null): string {
  if (!gem) return 'empty: refills on load';
  const names = typeNames(gem);
  const effects = [
    ...names.map((name) => EFFECTS[name]?.(gem) ?? 'an unknown flag'),
    ...(isOddlyUnmatchable(gem) ? ['cannot be matched'] : []),
    ...(colorToken(gem.color).length > 1 ? ['not a colour, and likely to CRASH the game'] : []),
  ];
  const title = [gem.color === 'none' ? '' : gem.color, names.join('+')].filter(Boolean).join(' ');
  return title
    ? `${title}: ${[...new Set(effects)].join('; ') || 'a plain gem with odd fields'}`
    : 'a gem with no colour';
}

function isOddlyUnmatchable(gem: Gem): boolean {
  return !gem.matchable && !hasFlag(gem, 'coal', 'doom');
}
