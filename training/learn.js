import { createRandom } from '../bench/vision/canvas.js';
import { loadExamples, PATCH } from './examples.js';
import { fit } from './network/fit.js';
import { createModel, packWeights } from './network/model.js';
import { RECIPES } from './recipes.js';

/** Trains a network from nothing, on every recipe but those that use the art of the game `without`. */
export async function learnWeights({ seed, steps, without }) {
  const examples = await loadExamples(
    RECIPES.filter(({ game }) => !game || game !== without),
    seed,
  );
  const random = createRandom(seed);
  const model = await createModel(PATCH, random);
  const report = (step, loss) => console.error(`step ${step} of ${steps}: loss ${loss.toFixed(4)}`);
  fit(model, examples, { steps, random, report });
  return packWeights(model);
}
