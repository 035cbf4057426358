import type { Timings } from '../../games/profile.js';
import type { Sight } from '../seeing/frame-history.js';
import { Calm } from './calm.js';

/**
 * A game that shakes its board when time is up sets off its specials next, and then opens a dialog. A window that
 * is moved looks like a shake too, so play goes on if no dialog has come by the time that one would have.
 */
export class Finale {
  private sinceShakeMs = Infinity;
  private readonly calm = new Calm();

  get isOn(): boolean {
    return this.sinceShakeMs < LONGEST_MS;
  }

  follow(sight: Sight, isSliding: boolean, ending: Timings['ending']): void {
    this.calm.follow(sight);
    if (isSliding && ending.shakes) this.sinceShakeMs = 0;
    else if (this.calm.forMs > ending.dialogMs) this.sinceShakeMs = Infinity;
    else this.sinceShakeMs += sight.elapsedMs;
  }
}

/** For a board that never holds quite still. */
const LONGEST_MS = 20_000;
