import type { JudgedSwap } from './flights.js';

export type Input = 'drag' | 'click';

export interface Style {
  input: Input;
  /** Between the two clicks of a swap, or between the steps of a drag. */
  paceMs: number;
  /** Whether to swap while other gems move. */
  overlap: boolean;
}

/** Learns from each swap's outcome how fast, and in what way, this game takes them. */
export class Tempo {
  private readonly ladder: Style[];
  private rung = 0;
  /** Outcomes on this rung, of swaps made on a quiet board and on a moving one. */
  private record = newRecord();
  private mayClimbBack = true;

  /** What `fixed` gives is never changed. */
  constructor(fixed: Partial<Style>) {
    const isSlow = (fixed.paceMs ?? 0) >= SLOW_PACE_MS;
    this.ladder = LADDER.map((style) => ({
      input: fixed.input ?? (isSlow ? 'click' : style.input),
      paceMs: fixed.paceMs ?? style.paceMs,
      overlap: fixed.overlap ?? (fixed.paceMs === undefined ? style.overlap : !isSlow),
    }));
  }

  get style(): Style {
    const { took, refused } = this.record.moving;
    const style = this.ladder[this.rung];
    return {
      ...style,
      overlap: style.overlap && (refused < OVERLAP_TRIALS || refused <= took),
    };
  }

  /** How many swaps may await their outcome. Each way of playing is tried with one, so a wrong one costs little. */
  get room(): number {
    const { moving, ignoredInARow } = this.record;
    return this.style.overlap && moving.took > 0 && ignoredInARow < IGNORED_TO_PROBE ? Infinity : 1;
  }

  get needsQuiet(): boolean {
    return !this.style.overlap || this.record.quiet.took + this.record.moving.took === 0;
  }

  learn({ verdict, flight }: JudgedSwap): void {
    const { record } = this;
    (flight.wasQuiet ? record.quiet : record.moving)[verdict === 'took' ? 'took' : 'refused']++;
    // A bounce shows that the game heard the swap, and that the board was misread.
    record.ignoredInARow = verdict === 'ignored' ? record.ignoredInARow + 1 : 0;
    const took = record.quiet.took + record.moving.took;
    const refused = record.quiet.refused + record.moving.refused;

    if (refused > took || record.ignoredInARow >= IGNORED_TO_SLOW_DOWN) {
      this.mayClimbBack = took >= TOOK_TO_TRUST || (this.mayClimbBack && refused === 1);
      this.stepTo((this.rung + 1) % this.ladder.length);
    } else if (this.rung > 0 && this.mayClimbBack) {
      // The first swap can be lost to a window taking the focus, or to "GO!". That must not slow a whole game.
      this.mayClimbBack = false;
      this.stepTo(0);
    }
  }

  private stepTo(rung: number): void {
    this.rung = rung;
    this.record = newRecord();
  }
}

/** Enough for a game to get a press, a move and a release as three events. */
export const QUICK_PACE_MS = 5;

/** Blitz takes the first. gweled looks at the mouse every 100 ms, and not while gems move. */
const LADDER: Style[] = [
  { input: 'drag', paceMs: QUICK_PACE_MS, overlap: true },
  { input: 'click', paceMs: 160, overlap: false },
  { input: 'click', paceMs: 400, overlap: false },
];
const SLOW_PACE_MS = 100;
const OVERLAP_TRIALS = 2;
/** The game may be blocking input without showing it, and a burst of swaps would all be lost. */
const IGNORED_TO_PROBE = 2;
const IGNORED_TO_SLOW_DOWN = 6;
/** A way that worked this often gets another chance. */
const TOOK_TO_TRUST = 5;

interface RungRecord {
  quiet: { took: number; refused: number };
  moving: { took: number; refused: number };
  ignoredInARow: number;
}

function newRecord(): RungRecord {
  return {
    quiet: { took: 0, refused: 0 },
    moving: { took: 0, refused: 0 },
    ignoredInARow: 0,
  };
}
