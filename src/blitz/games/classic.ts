// No clock. From its second level, the game ends when no move is left.
import { type Board, HYPERCUBE } from '../board.js';
import { swapCodeOf, swapOfCode } from '../strategy/core/position.js';
import { sizeOf } from '../strategy/core/region.js';
import { cellsDisturbedBy } from '../strategy/disturbed.js';
import { forecast } from '../strategy/live/forecast.js';
import { lookAt } from '../strategy/live/look.js';
import { createMemory, type Memory, rememberLook, rememberSwap } from '../strategy/live/memory.js';
import { movesLeftBy, SURVIVAL, valueForSurvival } from '../strategy/survival.js';
import { askOnce } from './ask-once.js';
import { BEJEWELED_3_TIMINGS } from './bejeweled3.js';
import type { ChosenSwap, GameProfile, Occasion } from './profile.js';

export const CLASSIC: GameProfile = {
  name: 'classic',
  isShownBy: ({ swapsTaken, hasSlidAway }) => hasSlidAway || swapsTaken >= SWAPS_TO_TELL,
  // Between levels the board slides away, for up to 15 s.
  timings: { ...BEJEWELED_3_TIMINGS, lostBoardMs: 25_000, slideMs: 18_000 },
  createTactics() {
    const memory = createMemory();
    return { choose: askOnce((board, turn) => chooseSafely(board, turn, memory)) };
  },
};

/** Lightning has dropped a time gem long before this, and Blitz a multiplier gem nearly always. */
const SWAPS_TO_TELL = 24;

function chooseSafely(board: Board, { avoid, still }: Occasion, memory: Memory): ChosenSwap[] {
  const look = lookAt(board, still);
  rememberLook(memory, look);
  const { future, busy, ready } = forecast(memory, look, avoid.map(swapCodeOf));
  const isSettled = sizeOf(busy) === 0;
  const cubes = board.rows.join('').split(HYPERCUBE).length - 1;
  const safe = ready.filter((code) => {
    const left = movesLeftBy(future, code);
    return left.cubes >= cubes && (isSettled || left.swaps >= (SURVIVAL.sureMoves[left.cubes] ?? 1));
  });
  const samples = SURVIVAL.samples[isSettled ? (cubes > 0 ? 'settled' : 'inPeril') : 'moving'];
  const best = (isSettled && safe.length === 0 ? ready : safe)
    .map((code) => ({
      code,
      value: valueForSurvival(future, code, samples),
    }))
    .sort((one, other) => other.value - one.value)
    .at(0);
  if (!best) return [];
  rememberSwap(memory, best.code);
  const swap = swapOfCode(best.code);
  return [{ swap, disturbed: cellsDisturbedBy(board, swap, { blazing: false }) }];
}
