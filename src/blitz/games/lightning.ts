// Bejeweled 3's Lightning, which the browser game calls Speed. A swap in the chain pays 1,000 and its line only
// 250, and quick swaps bring Blazing Speed, so the pace is what counts. Time gems pay for the next round.
import type { Board } from '../board.js';
import { swapCodeOf, swapOfCode } from '../strategy/core/position.js';
import { cellsIn } from '../strategy/core/region.js';
import { findDisturbed, findInvolved } from '../strategy/disturbed.js';
import { BURST_WEIGHTS, chooseBurst } from '../strategy/live/burst.js';
import { forecast } from '../strategy/live/forecast.js';
import { lookAt } from '../strategy/live/look.js';
import { createMemory, rememberLook, rememberSwap } from '../strategy/live/memory.js';
import { BEJEWELED_3_TIMINGS } from './bejeweled3.js';
import { OpeningRest } from './opening-rest.js';
import type { GameProfile } from './profile.js';

export const LIGHTNING: GameProfile = {
  name: 'lightning',
  isShownBy: ({ kinds, takesTurns }) => kinds.has('time') && !takesTurns,
  timings: BEJEWELED_3_TIMINGS,
  createTactics({ seconds }) {
    const memory = createMemory();
    const rest = new OpeningRest(seconds);
    let pauseMs = 0;
    return {
      follow(view, elapsedMs) {
        rest.follow(view, elapsedMs);
        pauseMs -= elapsedMs;
      },
      isResting: () => rest.isResting,
      choose(board, { avoid, still, room }) {
        const look = lookAt(withTimeAsPrizes(board), still);
        rememberLook(memory, look);
        if (pauseMs > 0) return [];
        const coming = forecast(memory, look, avoid.map(swapCodeOf));
        const prize = rest.secondsWanted > 0 ? BURST_WEIGHTS.prize : -BURST_WEIGHTS.prize;
        const burst = chooseBurst(coming, Math.min(room, MOST_AT_ONCE), { ...BURST_WEIGHTS, prize });
        const last = burst.find((code) => rest.wouldSuffice(cellsIn(findInvolved(coming.steady, code))));
        if (last !== undefined) pauseMs = COUNTED_WITHIN_MS;
        return (last === undefined ? burst : [last]).map((code) => {
          rememberSwap(memory, code);
          return { swap: swapOfCode(code), disturbed: cellsIn(findDisturbed(coming.steady, code, true)) };
        });
      },
    };
  },
};

/** From a swap until a time gem that it takes is counted. */
const COUNTED_WITHIN_MS = 1000;
const MOST_AT_ONCE = 4;

/** The search follows one kind of prize, and this game has no multiplier gems. */
function withTimeAsPrizes({ rows, specials }: Board): Board {
  return {
    rows,
    specials: specials.map((gem) => (gem.kind === 'time' ? { ...gem, kind: 'multiplier' } : gem)),
  };
}
