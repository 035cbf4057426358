import { indexOf, type Special } from '../board.js';
import type { View } from './profile.js';

interface Sighting extends Pick<Special, 'row' | 'col'> {
  letter: string;
  seconds: number;
}

/** A time gem, known from frame to frame by its colour and roughly its place. */
interface Trail extends Sighting {
  seenMs: number;
  unseenMs: number;
}

/** Follows the time gems of one round of Lightning. */
export class TimeGems {
  /** Each is kept once it has gone, so a gem that was only hidden comes back off the count. */
  private trails: Trail[] = [];

  get secondsTaken(): number {
    const taken = this.trails.filter((trail) => trail.seenMs >= SURE_MS && trail.unseenMs >= TAKEN_MS);
    return taken.reduce((sum, { seconds }) => sum + seconds, 0);
  }

  follow({ board, cells }: View, elapsedMs: number): void {
    const unseen = new Set(this.trails.toSorted((one, other) => one.unseenMs - other.unseenMs));
    for (const { row, col } of board.specials.filter(({ kind }) => kind === 'time')) {
      const seen = {
        row,
        col,
        letter: board.rows[row][col],
        seconds: cells[indexOf({ row, col })].seconds ?? 0,
      };
      const trail = [...unseen].find((other) => couldBe(other, seen));
      if (trail) unseen.delete(Object.assign(trail, seen, { seenMs: trail.seenMs + elapsedMs, unseenMs: 0 }));
      else this.trails.push({ ...seen, seenMs: 0, unseenMs: 0 });
    }
    for (const trail of unseen) trail.unseenMs += elapsedMs;
    this.trails = this.trails.filter((trail) => isReal(trail) || trail.unseenMs < TAKEN_MS);
  }
}

/** A gem rises or moves aside only by a swap. */
const couldBe = (trail: Trail, { row, col, letter }: Sighting): boolean =>
  trail.unseenMs < GONE_MS &&
  trail.letter === letter &&
  Math.abs(trail.col - col) <= 1 &&
  row >= trail.row - 1;

/** One that was seen for less is a misreading. */
const isReal = ({ seenMs }: Trail): boolean => seenMs >= 100;
/** One that is counted as taken was seen for longer. */
const SURE_MS = 200;
/** Longer than a swap or a short fall hides a gem. */
const TAKEN_MS = 450;
/** Longer than anything does. */
const GONE_MS = 2500;
