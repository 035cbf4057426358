import { lengthOf, type Span } from '../seeing/frame-rate.js';

export type Input = 'drag' | 'click';

export interface Style {
  input: Input;
  /** Between the two clicks of a swap, or between the steps of a drag. */
  paceMs: number;
  /** How long a drag stays on its second gem. */
  holdMs: number;
  /** Whether to swap while other gems move. */
  overlap: boolean;
}

/** Enough for a game to get a press, a move and a release as three events. */
export const QUICK_PACE_MS = 5;

/**
 * From the quickest way to the surest. A game that handles events takes the first at any frame rate. One that
 * looks at the mouse once a frame needs the drag to span one. gweled looks every 100 ms, and not while gems move.
 * It hears half of all drags that are shorter than that, by luck, which would keep it from the clicks that it needs.
 */
const LADDER: { input: Input; pace: Span; hold?: Span; overlap: boolean }[] = [
  { input: 'drag', pace: [QUICK_PACE_MS, 0], overlap: true },
  { input: 'drag', pace: [20, 0], hold: [130, 2], overlap: true },
  { input: 'click', pace: [160, 2], overlap: false },
  { input: 'click', pace: [400, 4], overlap: false },
];

/** Learns from each swap's outcome how fast, and in what way, this game takes them. */
export class InputLadder {
  private rung = 0;
  /** Outcomes on this rung, of swaps made on a quiet board and on a moving one. */
  private record = newRecord();
  private mayClimbBack = true;
  private rungToReturnTo: number | undefined;
  /** The quickest way that has worked often. */
  private provenRung = Infinity;

  /** What `fixed` gives is never changed. */
  constructor(private readonly fixed: Partial<Style>) {}

  styleAt(frameMs: number): Style {
    const { input, paceMs } = this.fixed;
    const rung = LADDER[this.rung];
    return {
      input: input ?? (this.isHeldSlow ? 'click' : rung.input),
      paceMs: paceMs ?? Math.round(lengthOf(rung.pace, frameMs)),
      holdMs: paceMs ?? Math.round(lengthOf(rung.hold ?? rung.pace, frameMs)),
      overlap: this.overlap,
    };
  }

  /** How many swaps may await an answer. Each way of playing is tried with one, so a wrong one costs little. */
  get room(): number {
    const { moving, ignoredInARow } = this.record;
    return this.overlap && moving.heard > 0 && ignoredInARow < IGNORED_TO_PROBE ? Infinity : 1;
  }

  get needsQuiet(): boolean {
    return !this.overlap || this.heard === 0;
  }

  /** Some way has worked so often that a swap which goes unheard is the game's doing. */
  get isProven(): boolean {
    return this.provenRung < Infinity;
  }

  /** The game, and not an option, keeps us to one swap at a time. */
  get takesTurns(): boolean {
    return !this.overlap && this.fixed.overlap === undefined && this.fixed.paceMs === undefined;
  }

  /** A game that was out of view may have been deaf just before. */
  forgive(): void {
    this.record.ignoredInARow = 0;
  }

  learn(answer: 'heard' | 'ignored', wasQuiet: boolean): void {
    const { record } = this;
    const isIgnored = answer === 'ignored';
    (wasQuiet ? record.quiet : record.moving)[answer]++;
    record.ignoredInARow = isIgnored ? record.ignoredInARow + 1 : 0;
    const ignored = record.quiet.ignored + record.moving.ignored;
    if (this.heard >= HEARD_TO_TRUST)
      [this.provenRung, this.rungToReturnTo] = [Math.min(this.provenRung, this.rung), undefined];

    // Swaps that were ignored on a moving board speak against the overlap, and not against the way.
    if (this.isUnreliable || record.ignoredInARow >= IGNORED_TO_SLOW_DOWN) {
      this.mayClimbBack = this.heard >= HEARD_TO_TRUST || (this.mayClimbBack && ignored === 1);
      this.stepTo(this.rungToReturnTo ?? (this.rung + 1) % LADDER.length);
    } else if (
      this.rung > 0 &&
      (this.mayClimbBack || (this.provenRung === 0 && this.heard >= HEARD_TO_RETRY))
    ) {
      // The first swap can be lost to a window taking the focus, or to "GO!". That must not slow a whole game.
      this.mayClimbBack = false;
      const worked = this.rung;
      this.stepTo(0);
      this.rungToReturnTo = worked;
    }
  }

  private get heard(): number {
    return this.record.quiet.heard + this.record.moving.heard;
  }

  /** gweled hears a held drag now and then, by luck. */
  private get isUnreliable(): boolean {
    const { ignored } = this.record.quiet;
    return ignored > this.heard || (this.rung > 0 && !this.isProven && ignored >= IGNORED_IF_LUCK);
  }

  private get isHeldSlow(): boolean {
    return (this.fixed.paceMs ?? 0) >= SLOW_PACE_MS;
  }

  private get overlap(): boolean {
    const { overlap, paceMs } = this.fixed;
    const { heard, ignored } = this.record.moving;
    const isTried = overlap ?? (paceMs === undefined ? LADDER[this.rung].overlap : !this.isHeldSlow);
    return isTried && (ignored < (this.rung === 0 ? OVERLAP_TRIALS : 1) || ignored <= heard);
  }

  private stepTo(rung: number): void {
    [this.rung, this.rungToReturnTo] = [rung, undefined];
    this.record = newRecord();
  }
}

const SLOW_PACE_MS = 100;
/** On the first rung. A game that needs a slower way most likely takes turns too, and gets one. */
const OVERLAP_TRIALS = 2;
/** The game may be blocking input without showing it, and a burst of swaps would all be lost. */
const IGNORED_TO_PROBE = 2;
const IGNORED_IF_LUCK = 3;
const IGNORED_TO_SLOW_DOWN = 8;
/** A way that worked this often gets another chance. */
const HEARD_TO_TRUST = 5;
const HEARD_TO_RETRY = 12;

interface RungRecord {
  quiet: { heard: number; ignored: number };
  moving: { heard: number; ignored: number };
  ignoredInARow: number;
}

function newRecord(): RungRecord {
  return { quiet: { heard: 0, ignored: 0 }, moving: { heard: 0, ignored: 0 }, ignoredInARow: 0 };
}
