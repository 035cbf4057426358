import { createRandom, randomBelow } from '#dist/random.js';
import { lookBeyond, searchBeam } from '#dist/twist/game/solver/beam.js';
import { FastEngine } from '#dist/twist/game/solver/fast-engine.js';
import { rateAfresh } from '#dist/twist/game/solver/merit.js';
import { pack, wallsOf } from '#dist/twist/game/solver/packed.js';
import { byMerit, stagesOf, startPath } from '#dist/twist/game/solver/path.js';
import { WEIGHTS } from '#dist/twist/game/solver/weights.js';
import { dealZen, TWISTS_A_GAME } from './zen.js';

const SPREADS = {
  patience: 0.05,
  flame: 400,
  lightning: 1500,
  supernova: 4000,
  fruit: 6000,
  newGem: 60,
  besidePair: 50,
  stackedPair: 50,
  cornerPair: 40,
  imbalance: 12,
};

/** Plays each game with every weight one spread up or down, and prints what going up was worth. Its seeds are not the figures'. */
export function tune(count = 400, firstSeed = 5000) {
  const games = Array.from({ length: count }, (_, nth) => {
    const random = createRandom(Number(firstSeed) + nth);
    const ways = Object.fromEntries(
      Object.keys(SPREADS).map((name) => [name, 2 * randomBelow(random, 2) - 1]),
    );
    const moved = Object.entries(ways).map(([name, way]) => [name, WEIGHTS[name] + way * SPREADS[name]]);
    return { ways, score: playQuickly(random, { ...WEIGHTS, ...Object.fromEntries(moved) }) };
  });
  const meanOf = (valueOf) => games.reduce((sum, game) => sum + valueOf(game), 0) / count;
  const mean = meanOf(({ score }) => score);
  const percent = (points) => `${((100 * points) / mean).toFixed(1)}%`;
  console.log(
    `mean ${Math.round(mean)}; each effect ± ${percent(Math.sqrt(meanOf(({ score }) => (score - mean) ** 2) / count))}`,
  );
  for (const [name, spread] of Object.entries(SPREADS))
    console.log(
      `  ${name} ${WEIGHTS[name]} + ${spread}: ${percent(meanOf(({ ways, score }) => ways[name] * (score - mean)))}`,
    );
}

/** With a narrower search than the solver's, no samples, and the fast engine as the game. */
function playQuickly(luck, weights) {
  const position = dealZen(luck);
  const engine = new FastEngine(wallsOf(position));
  let [state, score] = [pack(position), 0];
  for (let twist = 0; twist < TWISTS_A_GAME; twist++) {
    const beam = { length: 2, width: 20, setUps: 0, weights };
    const paths = searchBeam(engine, rateAfresh(engine.walls, startPath(state), weights), beam).slice(
      0,
      beam.width,
    );
    lookBeyond(engine, paths, { ...beam, length: 4 });
    state = engine.play(state, stagesOf(paths.sort(byMerit)[0])[0].twist, luck);
    score += state.points;
  }
  return score;
}
