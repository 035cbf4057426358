// In Lightning the seconds banked in one round are the length of the next, and each round raises the multiplier.
// So a bot that banks one time gem and then rests gets to a high one sooner. Time gems grow rarer with each round,
// so resting in a later one too often ends the game, and any rest pays only in a run that has a limit.
import { CELL_COUNT, indexOf } from '../board.js';
import { countGemsOn } from '../vision/read/reading.js';
import type { View } from './profile.js';
import { TAKEN_MS, TimeGems } from './time-gems.js';

/** In seconds: the runs in which it pays, and what to bank. */
export const OPENING_REST = { shortestRun: 120, longestRun: 420, bank: 5 };

/** From the first swap. */
const FIRST_ROUND_MS = { least: 55_000, most: 66_000 };

/**
 * Says when to rest. An empty bank ends the game, so it rests only in a game that it saw begin, and only with a
 * time gem in view, whose turning will show the next round's start.
 */
export class OpeningRest {
  private readonly gems = new TimeGems();
  private isOver: boolean;
  private playedMs = 0;
  private restedMs = 0;
  private fullForMs = 0;

  constructor(runSeconds = Infinity) {
    this.isOver = runSeconds < OPENING_REST.shortestRun || runSeconds > OPENING_REST.longestRun;
  }

  /** The seconds still to bank. More would only make the next round longer. */
  get secondsWanted(): number {
    return this.isOver ? Infinity : OPENING_REST.bank - this.gems.secondsTaken;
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
    this.isOver ||= this.playedMs === 0 && board.specials.length > 0;
    // The game stops its clock while a star or hypercube goes off.
    if (doubt !== 'dimmed') this.playedMs += elapsedMs;
    if (doubt || this.isOver) return;

    const wasResting = this.isResting;
    this.gems.follow(view, elapsedMs);
    const isFull = countGemsOn(board) === CELL_COUNT;
    this.fullForMs = isFull ? this.fullForMs + elapsedMs : 0;
    this.restedMs = wasResting ? this.restedMs + elapsedMs : 0;
    const isDue = this.playedMs > FIRST_ROUND_MS.least;
    this.isOver =
      this.playedMs > FIRST_ROUND_MS.most ||
      (isDue && (!wasResting || (isFull && this.gems.haveTurned(view)))) ||
      // Nothing but a round's end takes a time gem from a board at rest.
      (this.gems.shown.length === 0 && Math.min(this.restedMs, this.fullForMs) > 2 * TAKEN_MS);
  }
}
