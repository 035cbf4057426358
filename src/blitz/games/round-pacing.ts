// In Lightning the seconds banked in one round are the length of the next, and each round raises the multiplier.
// So a bot that banks only a little in each gets to a high one sooner. Time gems grow rarer with each round, which
// brings the game's end nearer too, so this pays only in a run that has a limit.
import { BankWarning } from './bank-warning.js';
import type { View } from './profile.js';
import { TimeGems } from './time-gems.js';

/** In seconds. Set by trials in the browser Bejeweled: an early round of 5 is lost about once in twenty. */
export const PACING = {
  shortestRun: 120,
  longestRun: 420,
  /** What to bank at the start, and after each warning. Past the last of these, it banks all that it can. */
  banks: [5, 5, 5, 5, 10, 10, 15, 15],
  /** So near the run's end, one more on the multiplier is not worth holding back for. */
  sprint: 40,
};

/**
 * `creep` goes for a time gem with one small swap at a time, so as to take no second one, and `hunt` with all speed.
 * `coast` keeps the chain alive, and leaves them be.
 */
export type Pace = 'creep' | 'hunt' | 'coast' | 'rest' | 'full';

/** From the first swap, with no storm. A bank of 15 s or more brings the next warning later by about as much. */
const FIRST_ROUND_MS = 60_000;
const LEAST_BANK = 5;

/**
 * Says how hard to play. It takes each new warning of an empty bank for a new round, and never holds back during
 * one. A game that gives none is played in full once its first round is over.
 */
export class RoundPacing {
  private readonly warning = new BankWarning();
  private gems = new TimeGems();
  private isOver: boolean;
  private warnings = 0;
  private playedMs = 0;
  /** For a time gem that the warning's end showed to be taken, though it was not seen to go. */
  private secondsUnseen = 0;

  constructor(private readonly runSeconds = Infinity) {
    this.isOver = runSeconds < PACING.shortestRun || runSeconds > PACING.longestRun;
  }

  get pace(): Pace {
    if (this.isOver) return 'full';
    const hasEnough = this.banked >= (PACING.banks[this.warnings] ?? Infinity);
    if (this.warnings > 0) return hasEnough && !this.warning.isOn ? 'coast' : 'hunt';
    if (this.playedMs > FIRST_ROUND_MS + 1000 * this.banked) return 'full';
    return hasEnough ? 'rest' : 'creep';
  }

  follow(view: View, elapsedMs: number): void {
    const { warning } = this;
    // A game under way nearly always has specials on its board.
    this.isOver ||= this.playedMs === 0 && view.board.specials.length > 0;
    this.playedMs += elapsedMs;
    this.isOver ||= this.playedMs / 1000 > this.runSeconds - PACING.sprint;
    if (this.isOver) return;

    const wasOn = warning.isOn;
    warning.follow(view, elapsedMs);
    if (view.doubt) return;
    if (warning.isOn && !wasOn) {
      this.warnings++;
      [this.gems, this.secondsUnseen] = [new TimeGems(), 0];
    }
    this.gems.follow(view, elapsedMs);
    if (wasOn && !warning.isOn && this.banked === 0) this.secondsUnseen = LEAST_BANK;
  }

  private get banked(): number {
    return this.gems.secondsTaken + this.secondsUnseen;
  }
}
