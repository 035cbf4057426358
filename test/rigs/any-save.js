import fc from 'fast-check';
import { encode } from '#dist/twist/format/encode.js';
import { seedGenerator, streamDraws } from '#dist/twist/format/generator.js';
import { SCALARS } from '#dist/twist/format/layout.js';
import { SAVE } from '#dist/twist/format/save-layout.js';

export const SEEDED = { seed: 2008, numRuns: 40 };

/** Any file with a save's layout: every version, size and optional part, with noise in every field. */
export const anySave = fc.integer({ min: 0 }).map((seed) => generateSave(seed));

/** Two of them, with boards of one size. */
export const anyTwoSaves = fc
  .tuple(fc.nat(), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .map(([seed, rows, columns]) => [seed, seed + 1].map((one) => generateSave(one, { rows, columns })));

function generateSave(seed, size = {}) {
  const draws = streamDraws(seedGenerator(seed));
  const below = (limit) => draws.next().value % limit;
  const noise = (length) => Uint8Array.from({ length }, (_, index) => ((index + 1) * (seed + 1)) % 251);
  return encode(SAVE, (name, { type, bounds, length }, get) => {
    if (name in size) return size[name];
    if (name === 'version') return 60 + below(3);
    if (name.endsWith('.color')) return below(11) - 2;
    if (name.endsWith('.flags')) return [0, 1 << below(13), below(2 ** 14), below(2 ** 31) * 2][below(4)];
    if (bounds) return bounds[0] + below(Math.min(bounds[1] - bounds[0] + 1, 9));
    if (type === 'text') return '7'.repeat(length(get));
    if (type === 'bytes') return noise(length(get));
    return below(2) === 0 ? below(2) : SCALARS[type].min + below(SCALARS[type].max - SCALARS[type].min + 1);
  });
}
