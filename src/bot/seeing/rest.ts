// What is at rest: single gems, and the board as a whole.
import { type Board, CELL_COUNT, COAL, EMPTY, HYPERCUBE, SIDE, UNKNOWN } from '../../grid/board.js';
import { findLines } from '../../grid/gem-lines.js';
import { boardOf } from '../../vision/read/read-board.js';
import { isGem, UNSURE } from '../../vision/read/reading.js';
import { type CellHistory, isResting } from './cell-history.js';
import { lengthOf, type Span } from './frame-rate.js';

/** For how long the whole board has lain idle in plain view. */
export interface Rest {
  /** No gem has come or gone, no line is about to vanish, and no gap is about to be filled. */
  calmMs: number;
  /** Hardly a gem has come or gone. This holds also on a board that sparkles too much ever to be calm. */
  lullMs: number;
  /** Hardly a cell has shown another gem than it has in `sameGems`. This holds also under a hint that blinks. */
  sameMs: number;
  sameGems: (string | undefined)[];
}

export const NO_REST: Rest = { calmMs: 0, lullMs: 0, sameMs: 0, sameGems: [] };

export function measureRest(before: Rest, cells: CellHistory[], elapsedMs: number, frameMs: number): Rest {
  const gaps = cells.filter((cell) => !isSettled(cell, frameMs));
  // A special or a selected gem is unread now and then. That cannot begin a calm, but does not end one.
  const mayFlicker = before.calmMs > 0 && gaps.every(({ letter }) => letter !== EMPTY);
  const isCalm =
    gaps.length <= (mayFlicker ? FLICKER.cells : 0) &&
    cells.every(({ lastGemFor }) => lastGemFor > 0) &&
    linedCells(cells.map(({ lastGem }) => lastGem)).every(
      (at) => cells[at].lastGemFor >= lengthOf(STALE, frameMs),
    );
  const isStirring = (cell: CellHistory): boolean =>
    cell.lastGemFor < FIXTURE_MS / 2 || (gaps.includes(cell) && cell.gemlessFor > FLICKER.ms);
  const isLull = cells.filter(isStirring).length <= FLICKER.cells;
  const isSame =
    cells.filter((cell, at) => isGem(cell) && cell.letter !== before.sameGems[at]).length <= FLICKER.cells;
  return {
    calmMs: isCalm ? before.calmMs + elapsedMs : 0,
    lullMs: isLull ? before.lullMs + elapsedMs : 0,
    sameMs: isSame ? before.sameMs + elapsedMs : 0,
    sameGems: isSame ? before.sameGems : cells.map(({ lastGem }) => lastGem),
  };
}

/** Whether the board has been calm for `ms`. The two weaker signs of rest must hold for longer. */
export const hasRested = ({ calmMs, lullMs, sameMs }: Rest, ms: number): boolean =>
  calmMs >= ms || lullMs >= ms + FIXTURE_MS / 2 || sameMs >= ms + FIXTURE_MS;

/** It shows a gem, or has shown none for so long that none is coming. */
export const isSettled = (cell: CellHistory, frameMs: number): boolean =>
  isGem(cell) || cell.stillFor >= lengthOf(STALE, frameMs) || cell.gemlessFor >= FIXTURE_MS;

/** The cells that stand in a line of three or more. Only a coloured gem can. */
export const linedCells = (letters: (string | undefined)[]): number[] =>
  findLines(letters.map((letter) => (COLORLESS.includes(letter) ? undefined : letter))).flat();

const COLORLESS: (string | undefined)[] = [HYPERCUBE, COAL, EMPTY, UNKNOWN];

/** The board for the tactics: the gems at rest, less the `reserved` cells, and `?` for all else. */
export function restingBoard(cells: CellHistory[], movesOnLanding: boolean, reserved: number[] = []): Board {
  const resting = cells.map(isResting);
  // A gem that sits in its place on a resting one has landed, whatever glints or scores play over it.
  for (let index = CELL_COUNT - 1; index >= 0 && movesOnLanding; index--) {
    const { glimpse, linedFor = Infinity } = cells[index];
    const isInPlace =
      !!glimpse && isGem(cells[index]) && Math.max(Math.abs(glimpse.x), Math.abs(glimpse.y)) <= MOST_OFFSET;
    resting[index] =
      linedFor >= VANISH_MS && (resting[index] || ((resting[index + SIDE] ?? true) && isInPlace));
  }
  // The boost button stays listed, or its `?` would pass for a gem that is about to vanish.
  const hide = ({ kind }: CellHistory): typeof UNSURE => (kind === 'other' ? { ...UNSURE, kind } : UNSURE);
  return boardOf(
    cells.map((cell, index) => (resting[index] && !reserved.includes(index) ? cell : hide(cell))),
  );
}

const FLICKER = { cells: 2, ms: 250 };
/** A line or gap that has stood this long is a misreading or a button. An animated one must stand for longer. */
const STALE: Span = [700, 8];
const FIXTURE_MS = 2500;
/** A gem that is still there after this only passed through a line, or was misread. */
const VANISH_MS = 350;
/** In cells. */
const MOST_OFFSET = 0.05;

/** How long ago the gems last changed places. One cell may flicker, since any move changes at least two. */
export const stoodFor = (cells: readonly CellHistory[]): number =>
  cells.map(({ lastGemFor }) => lastGemFor).sort((a, b) => a - b)[1];
