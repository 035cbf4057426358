import type { Timings } from '../../games/profile.js';
import { STOP_RULES } from '../halt.js';
import type { Sight } from '../seeing/frame-history.js';
import { Calm } from './calm.js';

/**
 * A game that stops hearing swaps is between two rounds, or has ended and will soon open a dialog, which gets any
 * press from before it shows. So swaps are tried only while a pause between rounds could last, and then not
 * until the board has been calm for longer than a dialog takes to come.
 */
export class Silence {
  private unheard = 0;
  private forMs = 0;
  private readonly calm = new Calm();

  follow(sight: Sight, unheardInARow: number): void {
    const { doubt, elapsedMs } = sight;
    this.unheard = unheardInARow;
    this.forMs = unheardInARow > 0 ? this.forMs + (doubt === 'dimmed' ? 0 : elapsedMs) : 0;
    this.calm.follow(sight);
  }

  /** `idleMs` is the time since the last swap. */
  allowsSwap(idleMs: number, { pauseMs, dialogMs }: Timings['ending']): boolean {
    if (this.unheard >= FEWEST_IF_DEAF && this.forMs > pauseMs)
      return Math.min(this.calm.forMs, idleMs) > dialogMs || idleMs > LONGEST_MS;
    return this.unheard < QUICK_TRIES || idleMs > TRY_EVERY_MS;
  }
}

/** A swap or two can be lost to a cascade that had not quite ended. */
const FEWEST_IF_DEAF = 3;
const QUICK_TRIES = 4;
const TRY_EVERY_MS = 700;
/** A board that is never calm still gets a try before the bot gives up on it. */
const LONGEST_MS = 0.8 * STOP_RULES.noMoveMs;
