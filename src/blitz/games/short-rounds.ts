// In Lightning the seconds banked in one round are the length of the next, and each round raises the multiplier.
// So a bot that banks little and then rests gets to a high one sooner. But time gems grow rarer with each round,
// and the whole game is shorter for it. It pays only in a run that will be stopped before the game ends.
import { CELL_COUNT, indexOf } from '../board.js';
import { countGemsOn } from '../vision/read/reading.js';
import type { View } from './profile.js';
import { TAKEN_MS, TimeGems } from './time-gems.js';

/** In seconds. */
export const SHORT_ROUNDS = {
  /** The runs in which it pays, and how long before their end the high multiplier is put to use. */
  shortestRun: 120,
  longestRun: 420,
  harvest: 68,
  /** What to bank before resting, round by round. Each must be enough to find time gems in the next. */
  banks: [5, 5, 10, 10, 15],
};

const LEAST_BANK = 5;
const FIRST_ROUND_MS = 55_000;
/** A round lasts at least this much longer than its bank, from when we see it start. */
const GRACE_MS = 2500;
/** Gems that are turning can still read as time gems, and no new one has landed yet. */
const DAZZLE_MS = 1200;
/** A round ends only on a still board. A swap or two may have begun by the time that we look. */
const LEAST_GEMS_IF_STILL = CELL_COUNT - 4;

/**
 * Says when to rest. An empty bank ends the game, so it rests only on time that was banked since the last moment
 * at which a round could have ended, and only with a time gem in view, whose turning will show the next one's start.
 */
export class ShortRounds {
  private gems = new TimeGems();
  private round = 0;
  private runMs = 0;
  private dazzledUntilMs = 0;
  /** The round cannot end sooner than this. */
  private sureForMs: number | undefined;
  private sinceStillMs = Infinity;
  private stillForMs = 0;
  private wasResting = false;
  /** The seconds banked, as counted at rest with every other time gem in view. */
  private restedOn = 0;

  constructor(private readonly runSeconds = Infinity) {}

  /** The seconds still to bank. More would only make the next round longer. */
  get secondsWanted(): number {
    const { shortestRun, longestRun, harvest, banks } = SHORT_ROUNDS;
    const { runSeconds, runMs, sureForMs = 0 } = this;
    if (runSeconds < shortestRun || runSeconds > longestRun) return Infinity;
    if (!this.wasResting && (runMs + Math.max(0, sureForMs)) / 1000 > runSeconds - harvest) return Infinity;
    return (banks[this.round] ?? Infinity) - this.gems.secondsTaken;
  }

  get isResting(): boolean {
    return this.secondsWanted <= 0 && this.gems.shown.length > 0;
  }

  /** Whether a swap that clears these cells should be the last, if it takes what it seems to. */
  wouldSuffice(cells: number[]): boolean {
    const { shown } = this.gems;
    const taken = shown.filter((gem) => cells.includes(indexOf(gem)));
    const seconds = taken.reduce((sum, gem) => sum + gem.seconds, 0);
    return taken.length > 0 && taken.length < shown.length && seconds >= this.secondsWanted;
  }

  follow(view: View, elapsedMs: number): void {
    const { board, doubt } = view;
    // A game under way nearly always has specials on its board.
    this.sureForMs ??= board.specials.length === 0 ? FIRST_ROUND_MS : 0;
    this.runMs += elapsedMs;
    // The game stops its clock while a star or hypercube goes off.
    if (doubt !== 'dimmed') this.sureForMs -= elapsedMs;
    if (doubt || this.runMs < this.dazzledUntilMs) return;

    this.wasResting = this.isResting;
    const hadShown = this.gems.shown.length;
    this.gems.follow(view, elapsedMs);
    const gems = countGemsOn(board);
    const isStill = gems >= LEAST_GEMS_IF_STILL;
    this.stillForMs = isStill ? this.stillForMs + elapsedMs : 0;
    this.sinceStillMs = isStill ? 0 : this.sinceStillMs + elapsedMs;
    if (this.isResting && this.stillForMs > TAKEN_MS && this.restedOn === 0)
      this.restedOn = this.gems.secondsTaken;
    if (!this.wasResting) this.restedOn = 0;
    if (this.sureForMs > 0) return;

    const hasNone = this.gems.shown.length === 0;
    // Nothing else takes a time gem from a board at rest.
    const hasEnded =
      (gems === CELL_COUNT && this.gems.haveTurned(view)) ||
      (this.wasResting && hasNone && this.stillForMs > 2 * TAKEN_MS);
    if (hasEnded) this.startRound();
    else if (hasNone && this.sinceStillMs <= (hadShown > 0 ? 2 * TAKEN_MS : 0)) this.gems = new TimeGems();
  }

  private startRound(): void {
    this.sureForMs = 1000 * Math.max(LEAST_BANK, this.restedOn) + GRACE_MS;
    [this.restedOn, this.dazzledUntilMs] = [0, this.runMs + DAZZLE_MS];
    [this.gems, this.wasResting] = [new TimeGems(), false];
    this.round++;
  }
}
