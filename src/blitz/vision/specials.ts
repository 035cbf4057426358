import type { SpecialKind } from '../board.js';
import { type Body, CORE } from './body.js';
import { bandOf, HEART, measureCross, measureGrain, shareAround, surround } from './marks.js';
import { type Patch, shareOf } from './patch.js';
import { DARK, FIRE, HALO, SHINE, VIVID, WARM } from './tones.js';

const RIM = bandOf(0.25, 0.5);
const RING = bandOf(0.42, 0.47);
const BEZEL = bandOf(0.37, 0.47);

export function isMultiplier(patch: Patch, body: Body): boolean {
  const shine = shareOf(patch, CORE, SHINE);
  if (shine < 0.1 || shine > 0.6 || measureGrain(patch, CORE) < 36) return false;
  return (
    surround(patch, body, RING, body.tone, 15) >= 0.75 && Math.abs(body.x) < 0.1 && Math.abs(body.y) < 0.16
  );
}

export function isBoostButton(patch: Patch, body: Body): boolean {
  if (body.tone === WARM || body.purity > 0.85 || shareOf(patch, CORE, DARK) < 0.22) return false;
  return shareOf(patch, CORE, VIVID) < 0.35 && surround(patch, body, BEZEL, FIRE) >= 0.7;
}

export function nameSpecial(patch: Patch, body: Body): SpecialKind | undefined {
  if (isStar(patch, body)) return 'star';
  if (isFlame(patch, body)) return 'flame';
  return body.letter === 'Y' && measureGrain(patch, HEART, body) > 30 ? 'coin' : undefined;
}

function isStar(patch: Patch, body: Body): boolean {
  if (body.letter !== 'W' && measureCross(patch, body) > 75) return true;
  if (body.letter === 'W' && (body.purity < 0.85 || shareAround(patch, body, HEART, SHINE) < 0.8))
    return false;
  return surround(patch, body, RIM, HALO, 25) >= 0.8;
}

function isFlame(patch: Patch, body: Body): boolean {
  if (body.letter === 'Y') return body.area > 0.46;
  if (body.letter === 'O') return body.area > 0.57;
  return surround(patch, body, RIM, FIRE) >= 0.7;
}
