// The first swaps, before play has shown which game this is.
import { BEJEWELED_3_TIMINGS } from './bejeweled3.js';
import { BLITZ } from './blitz.js';
import { CLASSIC } from './classic.js';
import type { GameProfile } from './profile.js';

export const UNTOLD: GameProfile = {
  isShownBy: () => true,
  // Wide enough for any of them.
  timings: {
    ...BEJEWELED_3_TIMINGS,
    gemsHop: false,
    blockMs: BLITZ.timings.blockMs,
    swapsOnLanding: false,
    swapMs: [BLITZ.timings.swapMs[0], BEJEWELED_3_TIMINGS.swapMs[1]],
  },
  createTactics(run) {
    const [quick, careful] = [BLITZ.createTactics(run), CLASSIC.createTactics(run)];
    let isUnderWay: boolean | undefined;
    return {
      follow: (view, elapsedMs) => quick.follow?.(view, elapsedMs),
      choose(board, turn) {
        // Classic cannot be lost on its first level. But one that is under way may be, and has hypercubes to keep.
        isUnderWay ??= board.specials.some(({ kind }) => ['flame', 'star', 'hypercube'].includes(kind));
        return (isUnderWay ? careful : quick).choose(board, turn);
      },
    };
  },
};
