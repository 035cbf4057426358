// Bejeweled 3's Lightning, which the browser game calls Speed. A swap in the chain pays 1,000 and its line only
// 250, and quick swaps bring Blazing Speed, so the pace is what counts. Time gems pay for the next round.
import type { Board } from '../board.js';
import { swapCodeOf, swapOfCode } from '../strategy/core/position.js';
import { cellsIn } from '../strategy/core/region.js';
import { findDisturbed } from '../strategy/disturbed.js';
import { BURST_WEIGHTS, chooseBurst, sparingPrizes } from '../strategy/live/burst.js';
import { forecast } from '../strategy/live/forecast.js';
import { lookAt } from '../strategy/live/look.js';
import { createMemory, rememberLook, rememberSwap, seemsBlazing } from '../strategy/live/memory.js';
import { BEJEWELED_3_TIMINGS } from './bejeweled3.js';
import type { GameProfile } from './profile.js';
import { type Pace, RoundPacing } from './round-pacing.js';

export const LIGHTNING: GameProfile = {
  name: 'lightning',
  isShownBy: ({ kinds, takesTurns }) => kinds.has('time') && !takesTurns,
  // By its source, the shake lasts a second.
  timings: { ...BEJEWELED_3_TIMINGS, ending: { ...BEJEWELED_3_TIMINGS.ending, shakes: true } },
  createTactics({ seconds }) {
    const memory = createMemory();
    const pacing = new RoundPacing(seconds);
    let idleMs = Infinity;
    return {
      follow(view, elapsedMs) {
        pacing.follow(view, elapsedMs);
        idleMs += elapsedMs;
      },
      isResting: () => pacing.pace === 'rest',
      choose(board, { avoid, still, room }) {
        const look = lookAt(withTimeAsPrizes(board), still);
        rememberLook(memory, look);
        const { pace } = pacing;
        const { weights, most, everyMs } = STYLES[pace];
        if (idleMs < everyMs || (pace === 'creep' && !still)) return [];
        const coming = forecast(memory, look, avoid.map(swapCodeOf));
        const spares = pace === 'coast' && idleMs < SPARES_FOR_MS;
        const offered = spares ? sparingPrizes(coming, seemsBlazing(memory)) : coming;
        const burst = chooseBurst(offered, Math.min(room, most), { ...BURST_WEIGHTS, ...weights });
        if (burst.length > 0) idleMs = 0;
        return burst.map((code) => {
          rememberSwap(memory, code);
          return { swap: swapOfCode(code), disturbed: cellsIn(findDisturbed(coming.steady, code, true)) };
        });
      },
    };
  },
};

/** A star or hypercube stops the clock, and drops many new gems. */
const EAGER = { stormSetOff: 3, prize: 30, mostExposure: 5 };
/** Small moves near the top drop few gems. */
const GENTLE = { stormSetOff: -10, row: -0.3, cellDisturbed: -0.3, flameMade: 0, starMade: -6 };
/** `everyMs` gives a time gem time to be counted, or keeps a chain, which breaks after 1.3 to 2.4 s. */
const STYLES: Record<Pace, { weights?: Partial<typeof BURST_WEIGHTS>; most: number; everyMs: number }> = {
  full: { most: 4, everyMs: 0 },
  hunt: { weights: EAGER, most: 4, everyMs: 0 },
  creep: { weights: GENTLE, most: 1, everyMs: 1200 },
  coast: { weights: { ...GENTLE, prize: -BURST_WEIGHTS.prize }, most: 1, everyMs: 900 },
  rest: { most: 0, everyMs: Infinity },
};
/** If no swap spares the time gems, one is made all the same, before the bot would pass for stuck. */
const SPARES_FOR_MS = 6000;

/** The search follows one kind of prize, and this game has no multiplier gems. */
function withTimeAsPrizes({ rows, specials }: Board): Board {
  return {
    rows,
    specials: specials.map((gem) => (gem.kind === 'time' ? { ...gem, kind: 'multiplier' } : gem)),
  };
}
