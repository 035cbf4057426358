import type { Sight } from '../seeing/frame-history.js';

/** For how long the board has lain idle in plain view. */
export class Calm {
  forMs = 0;

  follow({ quiet, landed, doubt, elapsedMs }: Sight): void {
    // A sparkling special is misread now and then, so an idle board need not stay quiet.
    this.forMs = (quiet || landed) && !doubt ? this.forMs + elapsedMs : 0;
  }
}
