import path from 'node:path';
import { SHARED } from './needs.js';

export const BLITZ_CELLS = path.join(SHARED, 'screens/gems');

/** Which of the real Blitz cells shows a gem of the rules engine. It also runs inside the page. */
export function blitzCellName({ color, kind, number }, ms) {
  if (kind === 'hypercube') return `h${1 + (Math.floor(ms / 120) % 4)}`;
  return color.toLowerCase() + { plain: '', flame: 'f', star: 's', multiplier: `m${number}` }[kind];
}
