// A counter slides out of view at each twist, and a quick player twists again before it is back. So it is remembered.
import type { BoardHistory } from '../../bot/seeing/board-history.js';
import { lengthOf, type Span } from '../../bot/seeing/frame-rate.js';
import { stoodFor } from '../../bot/seeing/rest.js';
import { type Board, cellAt, indexOf } from '../../grid/board.js';
import { type Cell, stepsBetween } from '../../grid/cell.js';
import { blockAt } from '../game/twists.js';

export type Bomb = Cell & { letter: string; counter?: number };

/** Longer than a counter takes to slide out and back in, and than a spark or a score stays on one gem. */
export const STEADY: Span = [400, 12];

export const bombsOn = ({ rows, marks = [] }: Board): Bomb[] =>
  marks.flatMap((mark) => (mark.kind === 'bomb' ? { ...mark, letter: rows[mark.row][mark.col] } : []));

/** Where a twist of that block leaves each bomb before anything falls, and what its counter then is. */
export function turnBombs(bombs: Bomb[], twist: Cell | undefined): Bomb[] {
  const block = twist ? blockAt(twist) : [];
  return bombs.map(({ counter, ...bomb }) => {
    const corner = block.findIndex((cell) => stepsBetween(cell, bomb) === 0);
    const place = corner < 0 ? {} : block[(corner + 1) % block.length];
    return { ...bomb, ...place, counter: counter === undefined ? undefined : counter - 1 };
  });
}

/**
 * Gives the board that was `seen`, corrected by the `bombs` as we last counted them, and says whether the screen shows
 * a number that differs from that count. `areInPlace` means that none of those bombs can have gone or fallen.
 */
export function recallBombs(
  seen: Board,
  { bombs, areInPlace }: { bombs: Bomb[]; areInPlace: boolean },
  { cells, frameMs }: BoardHistory,
): { board: Board; isDisputed: boolean } {
  const steadyMs = lengthOf(STEADY, frameMs);
  const isSteady = (cell: Cell): boolean => cells[indexOf(cell)].markFor >= steadyMs;
  const staying = areInPlace ? bombs.filter(({ row, col, letter }) => seen.rows[row][col] === letter) : [];
  const doubted = [...cells.keys()]
    .filter((at) => cells[at].hadCounter || staying.map(indexOf).includes(at))
    .map(cellAt)
    .filter((cell) => !isSteady(cell));
  // Just after a twist, a bomb may still show its old number, which has long been steady. So a number overrules the
  // count only once the board has stood still for as long.
  const hasStood = stoodFor(cells) >= steadyMs;
  const board = recallCounters(keepBombs(seen, doubted), bombs, (cell) => hasStood && isSteady(cell));
  const isDisputed = bombsOn(board).some(
    (bomb) => (cells[indexOf(bomb)].mark?.counter ?? bomb.counter) !== bomb.counter,
  );
  return { board, isDisputed };
}

/** A bomb that flashes, or has a score over it, can read as a plain gem or a flame. This makes `cells` bombs again. */
function keepBombs(board: Board, cells: Cell[]): Board {
  const isKept = (cell: Cell): boolean => cells.some((kept) => stepsBetween(kept, cell) === 0);
  const marks = (board.marks ?? []).filter((mark) => mark.kind === 'bomb' || !isKept(mark));
  const missed = cells.filter((cell) => marks.every((mark) => stepsBetween(mark, cell) > 0));
  return { ...board, marks: [...marks, ...missed.map((cell) => ({ ...cell, kind: 'bomb' as const }))] };
}

/**
 * Fills in each counter from `counted`, which has the bombs as we last knew them. A number that is sliding or flashing
 * is often misread, so the count stands against it until its cell `isSteady`.
 */
export function recallCounters(board: Board, counted: Bomb[], isSteady: (cell: Cell) => boolean): Board {
  const marks = board.marks?.map((mark) => {
    if (mark.kind !== 'bomb') return mark;
    const counts = traceBack({ ...mark, letter: board.rows[mark.row][mark.col] }, counted);
    const isBelieved = mark.counter !== undefined && (counts.includes(mark.counter) || isSteady(mark));
    // Where several bombs fit, the lowest is the safe guess.
    return isBelieved || counts.length === 0 ? mark : { ...mark, counter: Math.min(...counts) };
  });
  return { ...board, marks };
}

/**
 * The counters of the earlier bombs that this one could be. It has most likely fallen straight down from one of them.
 * If none fits, a bomb one cell off will do, since a person may have twisted another block than the one we advised.
 */
function traceBack({ letter, row, col }: Bomb, earlier: Bomb[]): number[] {
  const within = (slack: number): number[] =>
    earlier.flatMap((old) =>
      old.letter === letter && Math.abs(old.col - col) <= slack && row >= old.row - slack
        ? (old.counter ?? [])
        : [],
    );
  return within(0).length > 0 ? within(0) : within(1);
}
