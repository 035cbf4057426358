import type { Timings } from './profile.js';

/**
 * What Lightning and Classic share, from the source of PopCap's browser Bejeweled. It keeps to 60 ticks a second
 * at any frame rate. A swap was timed at 170 ms and up, and a failed one takes 45 ticks more.
 */
export const BEJEWELED_3_TIMINGS: Timings = {
  swapMs: [170, 320],
  swapsOnLanding: true,
  lingerMs: 420,
  bounceMs: 750,
  blockMs: { star: 1200, hypercube: 900, perGem: 60 },
  lostBoardMs: 5000,
  slideMs: 0,
};
