import { SIDE, type Swap } from '../../board.js';
import { GAME_TICKS, TICK_MS } from '../../rules/game.js';
import { TOP_MULTIPLIER } from '../../rules/multipliers.js';
import type { Sight } from './watcher.js';

export interface Standing {
  multiplier?: number;
  secondsLeft?: number;
}

/** Works out the multiplier and the time left from the board alone, for a game followed from its start. */
export class Estimate {
  private playedMs = 0;
  private multiplier = 1;
  /** Multiplier gems in each column when it was last wholly in view. They leave it only by our swaps. */
  private readonly columns = new Array<number>(SIDE).fill(0);
  private readonly missingForMs = new Array<number>(SIDE).fill(0);

  /** A board that was there before us, or that already holds earned specials, is a game under way. */
  constructor(private fromStart: boolean) {}

  get standing(): Standing {
    const leftMs = GAME_TICKS * TICK_MS - this.playedMs;
    // A game that outlasts the clock is not Blitz.
    if (!this.fromStart || leftMs < -OVERTIME_MS) return {};
    return {
      multiplier: this.multiplier,
      secondsLeft: Math.max(leftMs, LEAST_LEFT_MS) / 1000,
    };
  }

  follow({ board, cells, doubt }: Sight, playable: readonly boolean[], elapsedMs: number): void {
    if (this.playedMs === 0) {
      const earned = board.specials.filter(
        ({ kind }) => kind === 'flame' || kind === 'star' || kind === 'hypercube',
      );
      if (earned.length > MOST_OPENING_SPECIALS) this.fromStart = false;
    }
    // Blitz stops its clock while a star or hypercube goes off.
    if (doubt !== 'dimmed') this.playedMs += elapsedMs;
    if (doubt) return;
    for (let col = 0; col < SIDE; col++) {
      const count = cells.filter(({ kind }, cell) => cell % SIDE === col && kind === 'multiplier').length;
      // All of a column is at rest when its top gem is.
      if (playable[col]) this.recount(col, count, elapsedMs);
    }
  }

  noteSwap({ from, to }: Swap, { board }: Sight): void {
    for (const [source, target] of [
      [from, to],
      [to, from],
    ]) {
      const isCarried = board.specials.some(
        ({ row, col, kind }) => kind === 'multiplier' && row === source.row && col === source.col,
      );
      if (!isCarried || this.columns[source.col] === 0) continue;
      this.columns[source.col]--;
      this.columns[target.col]++;
    }
  }

  private recount(col: number, count: number, elapsedMs: number): void {
    const missing = this.columns[col] - count;
    this.missingForMs[col] = missing > 0 ? this.missingForMs[col] + elapsedMs : 0;
    if (missing > 0 && this.missingForMs[col] < MISSED_MS) return;
    if (missing > 0) this.multiplier = Math.min(TOP_MULTIPLIER, this.multiplier + missing);
    this.columns[col] = count;
  }
}

/** A boost can put one on the opening board. */
const MOST_OPENING_SPECIALS = 1;
const OVERTIME_MS = 3000;
const LEAST_LEFT_MS = 500;
/** One frame's misreading does not count as a gem taken. */
const MISSED_MS = 25;
