import { type Body, CORE } from './body.js';
import { measureGrain } from './marks.js';
import { GRID, MIDDLE, type Patch, shareOf, valueOf } from './patch.js';
import { DULL, SHINE, VIVID } from './tones.js';

export function isHypercube(patch: Patch, body: Body): boolean {
  if (body.purity > 0.7 || shareOf(patch, CORE, DULL) < 0.55) return false;
  if (shareOf(patch, CORE, VIVID) > 0.15 || shareOf(patch, CORE, SHINE) > 0.3) return false;
  return measureGrain(patch, CORE) > 20 && standsAlone(patch, body);
}

function standsAlone({ colors }: Patch, body: Body): boolean {
  const floor = valueOf(body.backdrop) + 30;
  let [lit, sumX, sumY, core] = [0, 0, 0, 0];
  for (let at = 0; at < colors.length; at++) {
    if (valueOf(colors[at]) < floor) continue;
    lit++;
    sumX += (at % GRID) - MIDDLE;
    sumY += Math.floor(at / GRID) - MIDDLE;
  }
  for (const at of CORE) if (valueOf(colors[at]) >= floor) core++;
  const offset = Math.max(Math.abs(sumX), Math.abs(sumY)) / lit / GRID;
  return core > 0.5 * CORE.length && offset < 0.11;
}
