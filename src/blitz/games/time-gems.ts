import { indexOf, type Special } from '../board.js';
import type { View } from './profile.js';

/** A time gem, known from frame to frame by its colour and roughly its column. */
interface Trail extends Pick<Special, 'row' | 'col'> {
  letter: string;
  seconds: number;
  seenMs: number;
  unseenMs: number;
}

/** Follows the time gems of one round of Lightning. */
export class TimeGems {
  /** Each is kept once it has gone, so a gem that was only hidden comes back off the count. */
  private trails: Trail[] = [];

  get shown(): Trail[] {
    return this.trails.filter((trail) => isReal(trail) && trail.unseenMs < TAKEN_MS);
  }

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
      const trail = [...unseen].find(
        (other) => other.letter === seen.letter && Math.abs(other.col - col) <= 1,
      );
      if (trail) unseen.delete(Object.assign(trail, seen, { seenMs: trail.seenMs + elapsedMs, unseenMs: 0 }));
      else this.trails.push({ ...seen, seenMs: 0, unseenMs: 0 });
    }
    for (const trail of unseen) trail.unseenMs += elapsedMs;
    this.trails = this.trails.filter((trail) => isReal(trail) || trail.unseenMs < TAKEN_MS);
  }

  /** When a round ends, each time gem on the board becomes a flame or a star. */
  haveTurned({ board }: View): boolean {
    const isTurned = ({ row, col, letter }: Trail): boolean =>
      board.rows[row][col] === letter &&
      board.specials.some(
        (gem) => gem.row === row && gem.col === col && ['flame', 'star'].includes(gem.kind),
      );
    return this.shown.length > 0 && this.shown.every(isTurned);
  }
}

/** One that was seen for less is a misreading. */
const isReal = ({ seenMs }: Trail): boolean => seenMs >= 100;
/** Resting on a misreading would lose the game, so one that is counted as taken was seen for much longer. */
const SURE_MS = 500;
/** Longer than a swap or a short fall hides a gem. */
export const TAKEN_MS = 450;
