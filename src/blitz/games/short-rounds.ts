// In Lightning the seconds banked in one round are the length of the next, and each round raises the multiplier.
// So a bot that banks little and then rests gets to a high one sooner. But time gems grow rarer with each round,
// and the whole game is shorter for it. It pays only in a run that will be stopped before the game ends.
import { type Board, CELL_COUNT, type Special } from '../board.js';
import { isGem } from '../vision/read/reading.js';
import type { View } from './profile.js';

/** A time gem, known from frame to frame by its colour and roughly its column. */
interface Trail extends Pick<Special, 'row' | 'col'> {
  letter: string;
  seenMs: number;
  unseenMs: number;
}

/** In seconds: the runs in which it pays, and how long before their end the high multiplier is put to use. */
const RUN = { shortest: 120, longest: 420, harvest: 62 };
const FIRST_ROUND_MS = 60_000;
/** The least that a time gem banks, and what a round lasts beyond its bank. */
const TIME_GEM_MS = 5000;
const GRACE_MS = 3000;
/** From this round on, one time gem's seconds are too few to be sure of the next one. */
const FIRST_LEAN_ROUND = 5;
/** A longer round is worth more played than waited out. */
const LONGEST_REST_MS = 22_000;
const TRAIL_MS = { leastSeen: 200, taken: 450, turnsWithin: 500 };
const SETTLED_MS = 600;

/**
 * Says when to rest. An empty bank ends the game, so it rests only when all of these are sure: this round has
 * banked time, it is still this round, and a time gem is in view, whose turning will show the next one's start.
 */
export class ShortRounds {
  isResting = false;
  private playedMs = 0;
  private round = 1;
  /** The round cannot end before this. Past it, the gems that we saw taken may have paid for it already. */
  private sureUntilMs: number | undefined;
  private trails: Trail[] = [];
  private settledMs = 0;

  constructor(private readonly runSeconds = Infinity) {}

  follow({ board, doubt }: View, elapsedMs: number): void {
    this.playedMs += elapsedMs;
    // A game under way nearly always has specials on its board.
    this.sureUntilMs ??= board.specials.length === 0 ? FIRST_ROUND_MS - 2 * GRACE_MS : 0;
    if (doubt) return;
    this.followTrails(board, elapsedMs);
    const shown = this.trails.filter(({ seenMs, unseenMs }) => isReal(seenMs) && unseenMs < TRAIL_MS.taken);
    const gems = [...board.rows.join('')].filter((letter) => isGem({ letter })).length;
    const hasTurned =
      gems >= CELL_COUNT - 1 && shown.length > 0 && shown.every((trail) => isTurned(trail, board));
    // Nothing else takes a time gem from a board at rest.
    if (hasTurned || (this.isResting && shown.length === 0 && this.settledMs > SETTLED_MS + TRAIL_MS.taken))
      return this.startRound();
    this.settledMs = gems >= CELL_COUNT - this.trails.length ? this.settledMs + elapsedMs : 0;
    const hasBanked = this.countTaken() >= (this.round < FIRST_LEAN_ROUND ? 1 : 2);
    this.isResting = hasBanked && shown.length > 0 && (this.isResting || this.mayRest());
  }

  private mayRest(): boolean {
    const { runSeconds, playedMs, sureUntilMs = 0 } = this;
    const leftMs = sureUntilMs - playedMs;
    if (runSeconds < RUN.shortest || runSeconds > RUN.longest || leftMs <= 0) return false;
    return (this.round === 1 || leftMs <= LONGEST_REST_MS) && sureUntilMs / 1000 < runSeconds - RUN.harvest;
  }

  private countTaken(): number {
    return this.trails.filter(({ seenMs, unseenMs }) => isReal(seenMs) && unseenMs >= TRAIL_MS.taken).length;
  }

  private startRound(): void {
    // Unless we rested, the gems that we saw taken may span several rounds.
    const banked = this.isResting ? Math.max(1, this.countTaken() - 1) : 1;
    this.sureUntilMs = this.playedMs + banked * TIME_GEM_MS + GRACE_MS - TRAIL_MS.turnsWithin;
    [this.isResting, this.trails, this.settledMs] = [false, [], 0];
    this.round++;
  }

  /** A trail is kept for the whole round, so a gem that was only hidden comes back off the count. */
  private followTrails({ rows, specials }: Board, elapsedMs: number): void {
    const unseen = new Set(this.trails.toSorted((one, other) => one.unseenMs - other.unseenMs));
    for (const { row, col } of specials.filter(({ kind }) => kind === 'time')) {
      const letter = rows[row][col];
      const trail = [...unseen].find(
        (other) => other.letter === letter && Math.abs(other.col - col) <= 1 && row >= other.row - 1,
      );
      if (trail)
        unseen.delete(Object.assign(trail, { row, col, seenMs: trail.seenMs + elapsedMs, unseenMs: 0 }));
      else this.trails.push({ letter, row, col, seenMs: 0, unseenMs: 0 });
    }
    for (const trail of unseen) trail.unseenMs += elapsedMs;
    this.trails = this.trails.filter(
      ({ seenMs, unseenMs }) => unseenMs < (isReal(seenMs) ? FIRST_ROUND_MS : TRAIL_MS.taken),
    );
  }
}

const isReal = (seenMs: number): boolean => seenMs >= TRAIL_MS.leastSeen;

/** When a round ends, each time gem on the board becomes a flame or a star. */
function isTurned({ row, col, letter }: Trail, { rows, specials }: Board): boolean {
  const kind = specials.find((gem) => gem.row === row && gem.col === col)?.kind;
  return rows[row][col] === letter && (kind === 'flame' || kind === 'star');
}
