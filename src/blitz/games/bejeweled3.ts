import type { Timings } from './profile.js';

/**
 * What Lightning and Classic share, in PopCap's browser Bejeweled. By its source, it keeps to 60 ticks a second at
 * any frame rate, and a failed swap takes 45 ticks more than another. A swap was timed in play, at 170 ms and up.
 */
export const BEJEWELED_3_TIMINGS: Timings = {
  swapMs: [170, 320],
  swapsOnLanding: true,
  lingerMs: 420,
  bounceMs: 750,
  blockMs: { star: 1200, hypercube: 900, perGem: 60 },
  // Its dialog opens 4 s after time is up, or 0.7 s after the last special has gone off.
  ending: { pauseMs: 2600, dialogMs: 4500 },
  lostBoardMs: 5000,
  slideMs: 0,
};
