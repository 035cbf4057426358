import { GemtoolError } from '../../errors.js';
import { type Cell, cellName, stepsBetween } from '../../grid/cell.js';
import { COLOR_LETTERS } from '../../grid/colors.js';
import { type Board, EMPTY, HYPERCUBE, SIDE, SPECIAL_KINDS, type Swap, UNKNOWN } from '../board.js';
import { GAME_TICKS, TICK_MS } from '../rules/game.js';
import { TOP_MULTIPLIER } from '../rules/multipliers.js';

export interface StrategyOptions {
  /** The game's multiplier, from 1 to 8. Left out, it is taken to be mid-game. */
  multiplier?: number;
  /** Left out, there is plenty of time. */
  secondsLeft?: number;
  /** About how many positions to try. It is a count and not a time, so results repeat. */
  effort?: number;
}

export const DEFAULT_EFFORT = 4000;

/** Returns the board with its specials listed, and `H` for each hypercube among them. */
export function checkBoard(board: Board): Board {
  const rows = board?.rows as string[] | undefined;
  const specials = board?.specials ?? [];
  if (!Array.isArray(rows) || rows.length !== SIDE) {
    fail(`a board needs ${SIDE} rows, but has ${Array.isArray(rows) ? rows.length : 'no list of them'}`);
  }
  for (let row = 0; row < SIDE; row++) checkRow(rows[row], row);
  if (!Array.isArray(specials)) fail('the specials of a board must be a list');

  const checked = [...rows];
  for (const special of specials) {
    if (!isCell(special))
      fail(`a special needs a row and a col from 0 to ${SIDE - 1}, but is ${shown(special)}`);
    const { row, col, kind } = special;
    if (!SPECIAL_KINDS.includes(kind))
      fail(
        `the special at ${cellName(special)} has the unknown kind ${shown(kind)}`,
        `kinds: ${SPECIAL_KINDS.join(', ')}`,
      );
    const letter = checked[row][col];
    const seen =
      kind === 'hypercube' ? HYPERCUBE : kind === 'other' && letter === HYPERCUBE ? UNKNOWN : letter;
    if (seen !== letter && letter !== UNKNOWN && letter !== EMPTY) {
      checked[row] = checked[row].slice(0, col) + seen + checked[row].slice(col + 1);
    }
  }
  return { rows: checked, specials };
}

export function checkOptions(options: StrategyOptions | undefined): Required<StrategyOptions> {
  const {
    multiplier = MID_GAME_MULTIPLIER,
    secondsLeft = GAME_SECONDS,
    effort = DEFAULT_EFFORT,
  } = options ?? {};
  checkNumber('multiplier', multiplier, 1, TOP_MULTIPLIER);
  checkNumber('secondsLeft', secondsLeft, 0, Infinity);
  checkNumber('effort', effort, 1, MOST_EFFORT);
  return { multiplier, secondsLeft: Math.min(secondsLeft, GAME_SECONDS), effort };
}

export function checkSwap(swap: Swap): void {
  const { from, to } = (swap ?? {}) as Partial<Swap>;
  if (isCell(from) && isCell(to) && stepsBetween(from, to) === 1) return;
  throw new GemtoolError('usage', `a swap needs two neighbouring cells, from and to, but is ${shown(swap)}`);
}

export function checkNumber(name: string, value: number, lowest: number, highest: number): void {
  if (typeof value === 'number' && value >= lowest && value <= highest) return;
  const range = highest === Infinity ? `${lowest} or more` : `from ${lowest} to ${highest}`;
  throw new GemtoolError('usage', `${name} must be a number, ${range}, but is ${shown(value)}`);
}

const GAME_SECONDS = (GAME_TICKS * TICK_MS) / 1000;
const MID_GAME_MULTIPLIER = 4;
/** About a second's work. */
const MOST_EFFORT = 1_000_000;
const LETTERS = [...COLOR_LETTERS, HYPERCUBE, EMPTY, UNKNOWN].join('');
const STRAY_LETTER = new RegExp(`[^${LETTERS}]`);

function checkRow(letters: unknown, row: number): void {
  if (typeof letters !== 'string' || letters.length !== SIDE) {
    fail(`row ${row + 1} of the board must be a string of ${SIDE} letters, but is ${shown(letters)}`);
  }
  const col = letters.search(STRAY_LETTER);
  if (col < 0) return;
  fail(
    `the board has the unknown letter ${shown(letters[col])} at ${cellName({ row, col })}`,
    `letters: ${COLOR_LETTERS.join('')} for colours, ${HYPERCUBE} for a hypercube, ${EMPTY} for empty, ${UNKNOWN} for unknown`,
  );
}

function isCell(cell: Cell | undefined): cell is Cell {
  const fits = (place: number | undefined): boolean =>
    Number.isInteger(place) && place! >= 0 && place! < SIDE;
  return fits(cell?.row) && fits(cell?.col);
}

function shown(value: unknown): string {
  try {
    return typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'missing');
  } catch {
    return 'not plain data';
  }
}

function fail(message: string, ...details: string[]): never {
  throw new GemtoolError('bad-board', message, { details });
}
