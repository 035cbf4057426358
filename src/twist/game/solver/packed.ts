// A position as plain numbers. The cells lie row by row in one array, inside a wall that ends every line.
import type { Cell } from '../../../grid/cell.js';
import { COLORS, type Gem, hasFlag, movesUntilLocked, NO_COLOR } from '../../format/gem.js';
import { findLines } from '../lines.js';
import { hasCounter } from '../piece.js';
import type { Position } from '../position.js';

export const COLOR = 7;
export const UNMATCHABLE = 8;
/** Gems match if these bits are equal, and below NO_COLOR. */
export const MATCH_KEY = COLOR | UNMATCHABLE;

export const FRUIT = 1 << 4;
export const LIGHTNING = 1 << 5;
export const FLAME = 1 << 6;
export const LOCKED = 1 << 7;
const PINNED = 1 << 8;
export const ICE = 1 << 9;
export const DOOM = 1 << 10;
export const BOMB = 1 << 11;
export const COAL = 1 << 12;
/** What closes on it is doom, not a lock. With no moves left to close in, it is ripe. */
export const OMEN = 1 << 13;

/** The moves until a forming lock closes, and a counter. Both stop far beyond any plan. */
export const CLOSING_MOVE = 1 << 14;
export const CLOSING = 31 * CLOSING_MOVE;
const COUNTER_SHIFT = 19;
export const COUNTER_MOVE = 1 << COUNTER_SHIFT;
const MOST_COUNTER = 127;
export const COUNTER = MOST_COUNTER * COUNTER_MOVE;

// Marks within a turn, as on a MarkedPiece.
export const MOVED_FOR_GOOD = 1 << 26;
export const MOVED_UPRIGHT = 1 << 27;
export const SPARED = 1 << 28;
export const MOVED = MOVED_FOR_GOOD | MOVED_UPRIGHT;
export const TURN_MARKS = MOVED | SPARED;

export const SPECIAL = FRUIT | LIGHTNING | FLAME;
export const HOLDS_STILL = LOCKED | PINNED | DOOM;
export const NOT_ORDINARY = SPECIAL | BOMB | DOOM | COAL | ICE;
export const NOT_PLAIN = NOT_ORDINARY | LOCKED | PINNED | CLOSING | OMEN;

export const UNKNOWN = NO_COLOR | UNMATCHABLE;
export const HOLE = UNKNOWN | (1 << 29);
const WALL = UNKNOWN | PINNED;

export interface Walls {
  rows: number;
  columns: number;
  /** From a cell to the one below it. */
  stride: number;
  /** The top left cell, and one past the bottom right. */
  first: number;
  end: number;
  /** The top left cell of each block. */
  blocks: number[];
  keepsBoard: boolean;
}

export interface Packed {
  cells: number[];
  /** Only a loaded board can hold a line. */
  hasLines: boolean;
  /** False if nothing on the board can count down. */
  ticks: boolean;
  level: number;
  progress: number;
  goal: number;
  chainSteps: number;
  freezeMoves: number;
  fruitDue: boolean;
  fruitsAwarded: number;
  wheelWins: number;
  /** What the last turn gave. */
  points: number;
  matched: boolean;
  wentOff: boolean;
  isGameOver: boolean;
  isLevelOver: boolean;
}

export function wallsOf({ gems, mode }: Position): Walls {
  const [rows, columns] = [gems.length, gems[0].length];
  const stride = columns + 1;
  const blocks = gems
    .slice(1)
    .flatMap((line, row) => line.slice(1).map((_, col) => (row + 1) * stride + col));
  return {
    rows,
    columns,
    stride,
    first: stride,
    end: (rows + 1) * stride - 1,
    blocks,
    keepsBoard: mode === 'zen',
  };
}

export function cellAt({ stride }: Walls, index: number): Cell {
  return { row: Math.floor(index / stride) - 1, col: index % stride };
}

export function pack(position: Position): Packed {
  const wall = Array.from({ length: position.gems[0].length + 1 }, () => WALL);
  const cells = [...wall, ...position.gems.flatMap((line) => [...line.map(packGem), WALL]), ...wall];
  return {
    cells,
    hasLines: findLines(position.gems).length > 0,
    ticks: cells.some((gem) => gem & (BOMB | DOOM | CLOSING)),
    level: position.level,
    progress: position.progress,
    goal: position.goal ?? Infinity,
    chainSteps: position.chainSteps,
    freezeMoves: position.freezeMoves,
    fruitDue: position.fruitDue,
    fruitsAwarded: position.fruitsAwarded,
    wheelWins: position.wheelWins,
    points: 0,
    matched: false,
    wentOff: false,
    isGameOver: false,
    isLevelOver: false,
  };
}

/** The start of the next turn. The fields are in `pack`'s order, so that V8 sees one shape. */
export function copyPacked(before: Packed): Packed {
  return {
    cells: before.cells.slice(),
    hasLines: false,
    ticks: before.ticks,
    level: before.level,
    progress: before.progress,
    goal: before.goal,
    chainSteps: before.chainSteps,
    freezeMoves: before.freezeMoves,
    fruitDue: before.fruitDue,
    fruitsAwarded: before.fruitsAwarded,
    wheelWins: before.wheelWins,
    points: 0,
    matched: false,
    wentOff: false,
    isGameOver: false,
    isLevelOver: false,
  };
}

export function counterOf(gem: number): number {
  return (gem & COUNTER) >> COUNTER_SHIFT;
}

export function addToCounter(gem: number, moves: number): number {
  return (gem & ~COUNTER) | (Math.min(counterOf(gem) + moves, MOST_COUNTER) << COUNTER_SHIFT);
}

const FLAG_BITS: Partial<Record<string, number>> = {
  fruit: FRUIT,
  lightning: LIGHTNING,
  flame: FLAME,
  locked: LOCKED,
  pinned: PINNED,
  ice: ICE,
  doom: DOOM,
  bomb: BOMB,
  coal: COAL,
};

function packGem(gem: Gem): number {
  const color = COLORS.findIndex((name) => name === gem.color);
  let bits = (color < 0 ? NO_COLOR : color) | (gem.matchable ? 0 : UNMATCHABLE);
  for (const flag of gem.flags) bits |= FLAG_BITS[flag] ?? 0;
  if (gem.lockIn > 0) {
    bits |= Math.min(movesUntilLocked(gem.lockIn) * CLOSING_MOVE, CLOSING);
    if (hasFlag(gem, 'sparkles')) bits |= OMEN;
  }
  return hasCounter(gem) ? addToCounter(bits, Math.max(0, gem.counter)) : bits;
}

/** The lowest counter of any bomb in these cells, or Infinity if they hold no bomb. */
export function leastCounter(cells: readonly number[]): number {
  let least = Infinity;
  for (const gem of cells) if (gem & BOMB) least = Math.min(least, counterOf(gem));
  return least;
}
