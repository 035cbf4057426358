import type { Board } from '../board.js';
import { GAME_TICKS, TICK_MS } from '../rules/game.js';
import { TOP_MULTIPLIER } from '../rules/multipliers.js';
import { LAST_CHANCE_SECONDS } from '../strategy/live/timing.js';
import type { View } from './profile.js';

export interface Standing {
  multiplier?: number;
  secondsLeft?: number;
}

/** A multiplier gem, known from frame to frame by its colour and roughly its column. */
interface Trail {
  letter: string;
  col: number;
  frames: number;
  unseenMs: number;
}

/** Works out the multiplier and the time left from the board alone, for a game followed from its start. */
export class BlitzStanding {
  private isFromStart: boolean | undefined;
  private playedMs = 0;
  private multiplier = 1;
  private trails: Trail[] = [];

  /** `appeared` says that the board came while the bot was waiting. */
  constructor(private readonly appeared: boolean) {}

  get standing(): Standing {
    const leftMs = GAME_TICKS * TICK_MS - this.playedMs;
    // A game that outlasts the clock is not Blitz.
    if (!this.isFromStart || leftMs < -OVERTIME_MS) return {};
    return { multiplier: this.multiplier, secondsLeft: Math.max(leftMs / 1000, LAST_CHANCE_SECONDS) };
  }

  follow({ board, doubt }: Omit<View, 'cells'>, elapsedMs: number): void {
    // A game under way nearly always has specials on its board. Boosts can put a few on an opening one.
    this.isFromStart ??=
      board.specials.filter(({ kind }) => kind !== 'coin' && kind !== 'other').length <=
      (this.appeared ? MOST_BOOSTS : 0);
    // Blitz stops its clock while a star or hypercube goes off.
    if (doubt !== 'dimmed') this.playedMs += elapsedMs;
    if (!doubt) this.followMultipliers(board, elapsedMs);
  }

  private followMultipliers({ rows, specials }: Board, elapsedMs: number): void {
    const unseen = new Set(this.trails);
    for (const { row, col } of specials.filter(({ kind }) => kind === 'multiplier')) {
      const letter = rows[row][col];
      const trail = [...unseen].find((other) => other.letter === letter && Math.abs(other.col - col) <= 1);
      if (trail) unseen.delete(Object.assign(trail, { col, frames: trail.frames + 1, unseenMs: 0 }));
      else this.trails.push({ letter, col, frames: 1, unseenMs: 0 });
    }
    for (const trail of unseen) trail.unseenMs += elapsedMs;
    const taken = this.trails.filter(({ frames, unseenMs }) => unseenMs >= GONE_MS && frames >= LEAST_FRAMES);
    this.multiplier = Math.min(TOP_MULTIPLIER, this.multiplier + taken.length);
    this.trails = this.trails.filter(({ unseenMs }) => unseenMs < GONE_MS);
  }
}

const MOST_BOOSTS = 2;
const OVERTIME_MS = 3000;
/** Longer than a fall and a floating score hide a gem. */
const GONE_MS = 1200;
/** Fewer are a misreading. */
const LEAST_FRAMES = 4;
