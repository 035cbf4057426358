import type { Timings } from './profile.js';

/**
 * What Lightning and Classic share, from the source of PopCap's browser Bejeweled. It keeps to 60 ticks a second
 * at any frame rate. A swap takes 30 ticks, or 18 at full speed, and a failed one 45 more.
 */
export const BEJEWELED_3_TIMINGS: Timings = {
  swapMs: [300, 500],
  swapsOnLanding: true,
  lingerMs: 420,
  bounceMs: 750,
  blockMs: { star: 1200, hypercube: 900, perGem: 60 },
  lostBoardMs: 5000,
  slideMs: 0,
};
