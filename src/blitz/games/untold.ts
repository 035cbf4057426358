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
    blockMs: BLITZ.timings.blockMs,
    swapsOnLanding: false,
    swapMs: [BLITZ.timings.swapMs[0], BEJEWELED_3_TIMINGS.swapMs[1]],
  },
  createTactics(run) {
    const [quick, careful] = [BLITZ.createTactics(run), CLASSIC.createTactics(run)];
    let isUnderWay: boolean | undefined;
    let [timeSeenMs, timeUnseenMs] = [0, Infinity];
    return {
      follow(view, elapsedMs) {
        quick.follow?.(view, elapsedMs);
        timeUnseenMs = view.board.specials.some(({ kind }) => kind === 'time') ? 0 : timeUnseenMs + elapsedMs;
        if (timeUnseenMs < TIME_GEM_MS.hidden) timeSeenMs += elapsedMs;
      },
      choose(board, turn) {
        // A time gem tells the game only if it stays a while, and Lightning minds how many are taken.
        if (timeUnseenMs < TIME_GEM_MS.hidden && timeSeenMs < TIME_GEM_MS.mostWait) return [];
        // Classic cannot be lost on its first level. But one that is under way may be, and has hypercubes to keep.
        isUnderWay ??= board.specials.some(({ kind }) => ['flame', 'star', 'hypercube'].includes(kind));
        return (isUnderWay ? careful : quick).choose(board, turn);
      },
    };
  },
};

/** How long a fall hides one, and how long all that look like one may hold up play. */
const TIME_GEM_MS = { hidden: 300, mostWait: 4000 };
