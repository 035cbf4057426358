import { EMPTY, UNKNOWN } from '../../grid/board.js';
import { type CellReading, isGem, UNSURE } from '../../vision/read/reading.js';

/** One cell in the latest frame, and for how many milliseconds it has been that way. */
export interface CellHistory extends CellReading {
  /** Since its pixels changed, and since its letter did. */
  stillFor: number;
  sameFor: number;
  /** Since it last held still, and since it last showed a gem. */
  restlessFor: number;
  gemlessFor: number;
  /** The gem that it last showed, or nothing if it has been empty since. Flicker and glints leave this alone. */
  lastGem?: string;
  lastGemFor: number;
  /** It went from a resting gem to no gem in one step, and has not moved since. Gems slide or shrink instead. */
  blinkedOut?: boolean;
  /** Since its gem first stood in a line. A gem can read as whole for half of the time that it takes to vanish. */
  linedFor?: number;
  /** Since its letter or its mark changed. A counter that comes into view or leaves it is a change. */
  markFor: number;
  /** It has shown a counter at some time since its letter changed. */
  hadCounter?: boolean;
}

export const UNSEEN: CellHistory = {
  ...UNSURE,
  stillFor: 0,
  sameFor: 0,
  restlessFor: 0,
  gemlessFor: 0,
  lastGemFor: 0,
  markFor: 0,
};

export function extendHistory(
  before: CellHistory,
  reading: CellReading,
  { hasChanged, isLined, elapsedMs }: { hasChanged: boolean; isLined: boolean; elapsedMs: number },
): CellHistory {
  const { letter } = reading;
  const [isSame, wasStill] = [letter === before.letter, before.stillFor >= STILL_MS];
  const lastGem = letter === UNKNOWN ? before.lastGem : letter === EMPTY ? undefined : letter;
  return {
    stillFor: hasChanged || !isSame ? 0 : before.stillFor + elapsedMs,
    sameFor: isSame ? before.sameFor + elapsedMs : 0,
    restlessFor: wasStill ? 0 : before.restlessFor + elapsedMs,
    gemlessFor: isGem(reading) ? 0 : before.gemlessFor + elapsedMs,
    lastGem,
    lastGemFor: lastGem === before.lastGem ? before.lastGemFor + elapsedMs : 0,
    linedFor: isSame && before.linedFor !== undefined ? before.linedFor + elapsedMs : isLined ? 0 : undefined,
    markFor:
      isSame && JSON.stringify(reading.mark) === JSON.stringify(before.mark) ? before.markFor + elapsedMs : 0,
    hadCounter: reading.mark?.counter !== undefined || (isSame && before.hadCounter),
    blinkedOut: !isGem(reading) && ((isGem(before) && wasStill) || (before.blinkedOut && !hasChanged)),
    ...reading,
  };
}

/** Specials and glints never hold still, so a gem also rests once it has stayed longer than a falling one can. */
export function isResting(cell: CellHistory): boolean {
  // A plain gem that begins to change is most likely starting to shrink or fall.
  const stayedFor = (cell.kind ?? cell.mark) ? cell.sameFor : Math.min(cell.sameFor, cell.restlessFor);
  return isGem(cell) && (cell.stillFor >= STILL_MS || stayedFor >= PASSING_MS);
}

/** Longer than one frame of a game that draws 30 a second. */
const STILL_MS = 36;
/** A gem that has fallen one cell is near that cell's centre for about 70 ms. */
const PASSING_MS = 110;
