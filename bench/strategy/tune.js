// Tunes the weights by self-play, from where they stand, and rewrites src/blitz/strategy/weights.ts.
// Build before and after: node bench/strategy/tune.js fit|turns|live [--games N] [--round N]
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Argument, program } from 'commander';
import { format, resolveConfig } from 'prettier';
import { WEIGHTS } from '#dist/blitz/strategy/weights.js';
import { grouped } from '#dist/terminal/text.js';
import { livePolicy, turnPolicy } from './policies.js';
import { startProgress } from './progress.js';
import { FIRST_TUNING_SEED } from './scores.js';
import { playTimedGame } from './timed-game.js';
import { boardDials, planDials, timingDials } from './tuning/dials.js';
import { evolve } from './tuning/evolve.js';
import { fitBoardWeights } from './tuning/fit-board.js';
import { playTurnGame } from './turn-game.js';

const FILE = fileURLToPath(new URL('../../src/blitz/strategy/weights.ts', import.meta.url));
/** Weights found at a small effort carry over, and games go ten times as fast. */
const TURN_EFFORT = 400;
/** In points. It keeps failed swaps well under the 3% that the live loop allows. */
const COST_OF_A_FAILED_SWAP = 15_000;
const GAMES_A_FIT = 500;
const SEEDS_A_ROUND = 1_000_000;

const METHODS = {
  fit(seeds) {
    for (let start = 0; start < seeds.length; start += GAMES_A_FIT) {
      console.log(
        `mean score ${grouped(fitBoardWeights(seeds.slice(start, start + GAMES_A_FIT), TURN_EFFORT))}`,
      );
    }
  },
  turns(seeds) {
    const dials = [...planDials(WEIGHTS.turns.plan), ...boardDials(WEIGHTS.turns.board)];
    const fitnessOf = (seed) => playTurnGame(seed, turnPolicy(TURN_EFFORT)).score;
    evolve(dials, seeds, fitnessOf, startProgress('turn by turn', seeds.length));
  },
  live(seeds) {
    const dials = [
      ...planDials(WEIGHTS.live.plan),
      ...boardDials(WEIGHTS.live.board),
      ...timingDials(WEIGHTS.timing),
    ];
    const fitnessOf = (seed) => {
      const { score, tally } = playTimedGame(seed, livePolicy());
      return score - COST_OF_A_FAILED_SWAP * tally.failed;
    };
    evolve(dials, seeds, fitnessOf, startProgress('timed', seeds.length));
  },
};

program
  .addArgument(new Argument('<method>').choices(Object.keys(METHODS)))
  .option('--games <count>', 'games to play', Number, 10_000)
  .option('--round <number>', 'each round has seeds of its own', Number, 0)
  .parse();
const { games, round } = program.opts();
if (![games - 1, round].every((count) => Number.isInteger(count) && count >= 0)) {
  program.error('error: --games takes a whole number from 1, and --round one from 0');
}
METHODS[program.args[0]](
  Array.from({ length: games }, (_, index) => FIRST_TUNING_SEED + round * SEEDS_A_ROUND + index),
);

const table = JSON.stringify(
  WEIGHTS,
  (_, value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value),
  2,
);
const source = `// Written by bench/strategy/tune.js. Run that rather than editing by hand.
import type { TimingWeights } from './live/timing-weights.js';
import type { Weights } from './value.js';

export const WEIGHTS: { turns: Weights; live: Weights; timing: TimingWeights } = ${table};
`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
