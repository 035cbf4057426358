import { createRandom, randomBelow } from '#dist/random.js';

/**
 * An evolution strategy. Each game is played with every weight jittered, and the weights then move toward
 * the jitter if the game went better than usual, or away from it if not. The step shrinks over the run.
 * A dial is `{ table, name, spread }`, and `fitnessOf(seed)` plays a game with the weights as they stand.
 */
export function evolve(dials, seeds, fitnessOf, afterGame) {
  const random = createRandom(seeds[0]);
  const centers = dials.map(({ table, name }) => table[name]);
  const set = (jitters) =>
    dials.forEach(({ table, name, spread, lowest = -Infinity, highest = Infinity }, index) => {
      centers[index] = Math.min(highest - spread, Math.max(lowest + spread, centers[index]));
      table[name] = centers[index] + spread * jitters[index];
    });
  let mean = 0;
  let variance = 0;

  seeds.forEach((seed, played) => {
    const jitters = dials.map(() => 2 * randomBelow(random, 2) - 1);
    set(jitters);
    const surprise = fitnessOf(seed) - mean;
    const share = 1 / Math.min(played + 1, GAMES_REMEMBERED);
    mean += share * surprise;
    if (played > 0) variance += share * (surprise ** 2 - variance);
    if (played >= WARM_UP_GAMES) {
      const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * played) / seeds.length;
      const step = (rate * surprise) / Math.sqrt(variance);
      dials.forEach(({ spread }, index) => (centers[index] += step * spread * jitters[index]));
    }
    set(dials.map(() => 0));
    afterGame();
  });
}

/** The step after a game that was one standard deviation off, as a share of the jitter. */
const FIRST_RATE = 0.01;
const LAST_RATE = 0.001;
const GAMES_REMEMBERED = 200;
const WARM_UP_GAMES = 20;
