import { POPCAP_SHAPE } from '#dist/vision/network/shape.js';
import { TWIST_SHAPE } from '#dist/vision/network/twist-shape.js';
import { createRandom } from '../bench/vision/canvas.js';
import { loadExamples } from './examples.js';
import { fit } from './network/fit.js';
import { createModel, packWeights } from './network/model.js';
import { RECIPES } from './recipes.js';
import { TWIST_RECIPES } from './twist/recipes.js';

/** What each reader learns from, for how many steps by default, and the file that holds its weights. */
export const READERS = {
  popcap: { shape: POPCAP_SHAPE, recipes: RECIPES, steps: 100_000, file: 'weights.ts' },
  twist: { shape: TWIST_SHAPE, recipes: TWIST_RECIPES, steps: 20_000, file: 'twist-weights.ts' },
};

/** Trains a network from nothing, on every recipe but those that use the art of the game `without`. */
export async function learnWeights({ reader = READERS.popcap, seed, steps, without }) {
  const examples = await loadExamples(reader, seed, without);
  const random = createRandom(seed);
  const model = await createModel(reader.shape, random);
  const report = (step, loss) => console.error(`step ${step} of ${steps}: loss ${loss.toFixed(4)}`);
  fit(model, examples, { steps, random, report });
  return packWeights(model);
}
