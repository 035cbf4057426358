import { type CellReading, isGem, UNSURE } from '../../vision/read/reading.js';

/** One cell in the latest frame, and for how many milliseconds it has been that way. */
export interface CellHistory extends CellReading {
  /** Since its pixels changed. */
  stillFor: number;
  /** Since its letter changed. */
  sameFor: number;
  /** Since it last held still. */
  restlessFor: number;
  /** Since it showed a gem. */
  gemlessFor: number;
  /** It went from a resting gem to no gem in one step, and has not moved since. Gems slide or shrink instead. */
  blinkedOut: boolean;
  /** Since its gem first stood in a line. A gem can read as whole for half of the time that it takes to vanish. */
  linedFor?: number;
}

export const UNSEEN: CellHistory = {
  ...UNSURE,
  stillFor: 0,
  sameFor: 0,
  restlessFor: 0,
  gemlessFor: 0,
  blinkedOut: false,
};

export function extendHistory(
  before: CellHistory,
  { letter, kind, seconds, confidence, glimpse, foreign }: CellReading,
  changed: boolean,
  elapsedMs: number,
  isLined = false,
): CellHistory {
  const isSame = letter === before.letter;
  const wasStillGem = isGem(before) && before.stillFor >= STILL_MS;
  return {
    letter,
    kind,
    seconds,
    confidence,
    glimpse,
    foreign,
    stillFor: changed || !isSame ? 0 : before.stillFor + elapsedMs,
    sameFor: isSame ? before.sameFor + elapsedMs : 0,
    restlessFor: before.stillFor >= STILL_MS ? 0 : before.restlessFor + elapsedMs,
    gemlessFor: isGem({ letter }) ? 0 : before.gemlessFor + elapsedMs,
    linedFor: isSame && before.linedFor !== undefined ? before.linedFor + elapsedMs : isLined ? 0 : undefined,
    blinkedOut: !isGem({ letter }) && (wasStillGem || (before.blinkedOut && !changed)),
  };
}

/** Specials and glints never hold still, so a gem also rests once it has stayed longer than a falling one can. */
export function isResting(cell: CellHistory): boolean {
  if (!isGem(cell)) return false;
  // A plain gem that begins to change is most likely starting to shrink or fall.
  const stayedFor = cell.kind ? cell.sameFor : Math.min(cell.sameFor, cell.restlessFor);
  return cell.stillFor >= STILL_MS || stayedFor >= PASSING_MS;
}

/** Longer than one frame of a game that draws 30 a second. */
const STILL_MS = 36;
/** A gem that has fallen one cell is near that cell's centre for about 70 ms. */
const PASSING_MS = 110;

/** In cells. */
const MOST_OFFSET = 0.05;

export function isInPlace(cell: CellHistory): boolean {
  return (
    isGem(cell) &&
    !!cell.glimpse &&
    Math.max(Math.abs(cell.glimpse.x), Math.abs(cell.glimpse.y)) <= MOST_OFFSET
  );
}
