// Any other match-three game. Nothing is known of its rules, so it is played for big moves, with no clock.
import { BEJEWELED_3_TIMINGS } from './bejeweled3.js';
import { createBlitzChoice } from './blitz.js';
import type { GameProfile } from './profile.js';

export const OTHER: GameProfile = {
  name: 'other',
  isShownBy: ({ isClone, takesTurns, swapsTaken }) => isClone || (takesTurns && swapsTaken >= SWAPS_TO_TELL),
  timings: {
    swapMs: [130, 500],
    swapsOnLanding: false,
    lingerMs: 420,
    bounceMs: 750,
    blockMs: { star: 0, hypercube: 900, perGem: 0 },
    ending: BEJEWELED_3_TIMINGS.ending,
    lostBoardMs: 5000,
    slideMs: 0,
  },
  createTactics: () => ({ choose: createBlitzChoice(() => ({})) }),
};

/** A swap or two can be lost to a game's opening, which then looks as if it took turns. */
const SWAPS_TO_TELL = 4;
