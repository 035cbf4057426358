import { BOARD_FEATURES } from '#dist/blitz/strategy/features.js';

// How far each weight is jittered: enough to change some moves, but not to wreck a game.

export function planDials(table) {
  return [
    { table, name: 'discount', spread: 0.04, lowest: 0.5, highest: 1 },
    { table, name: 'multiplierWorth', spread: 5000, lowest: 0 },
    { table, name: 'multiplierOnBoard', spread: 0.12 },
    { table, name: 'multiplierMatchable', spread: 0.1 },
    { table, name: 'dropChance', spread: 0.3, lowest: 0.01 },
    { table, name: 'dropEasing', spread: 2 },
    { table, name: 'dropDoubt', spread: 3, lowest: 2 },
  ];
}

export function boardDials(table) {
  return BOARD_FEATURES.map((name) => ({ table, name, spread: BOARD_SPREADS[name] ?? 500 }));
}

export function timingDials(table) {
  return Object.entries(TIMING_SPREADS).map(([name, spread]) => ({ table, name, spread }));
}

// prettier-ignore
const BOARD_SPREADS = {
  always: 3000, swaps: 800, rootOfSwaps: 800, matchableGems: 800, fours: 300, anyFive: 1200, fives: 1000,
  nearFours: 300, nearCrosses: 300, blanks: 1000, blanksSquared: 1000, stars: 800, cubes: 1200, twoCubes: 1500,
  matchableStars: 800,
};

// prettier-ignore
const TIMING_SPREADS = {
  now: 500, whileBlazing: 500, whileDropsRemain: 500, perBusyCell: 30, perPointGained: 0.15, perRow: 150, upright: 300,
  perCellDisturbed: 50, perSwapSpared: 150, perSwapSpoiled: 150, perGemByBusyCell: 200, perGemByUnknownCell: 300,
};
