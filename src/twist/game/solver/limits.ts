import { GemtoolError } from '../../../errors.js';
import { isSpecial } from '../piece.js';
import type { Position } from '../position.js';

export const DEPTH = { least: 1, usual: 3, most: 6 } as const;
export const MOST_PLANS = 5;

/** Any twist may set off every special, so the work grows with both. A full board of 20 by 20 is within it. */
const MOST_BLASTS = 160_000;

function mostSpecialsOn({ gems }: Position): number {
  return Math.floor(MOST_BLASTS / (gems.length * gems[0].length));
}

function countSpecials({ gems }: Position): number {
  return gems.flat().filter(isSpecial).length;
}

export function refuseHugeSearch(position: Position): void {
  const [specials, most] = [countSpecials(position), mostSpecialsOn(position)];
  if (specials <= most) return;
  const size = `${position.gems.length} by ${position.gems[0].length}`;
  throw new GemtoolError(
    'too-large',
    `this board has ${specials} special gems, and at ${size} the solver's limit is ${most}`,
    { hint: 'a smaller board, or fewer flames, lightning gems and fruit' },
  );
}
