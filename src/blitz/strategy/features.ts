import { COLOR_LETTERS } from '../../grid/colors.js';
import { countBits, countBoth } from './core/bits.js';
import { blanks, gemsOfColor, type Position } from './core/position.js';
import { countSwaps, scan } from './core/scan.js';

/** What the strategy notices about a board, in the order that `describeBoard` writes it. */
// prettier-ignore
export const BOARD_FEATURES = [
  'always', 'swaps', 'rootOfSwaps', 'matchableGems', 'lowMatchableGems',
  'fours', 'crosses', 'fives', 'anyCross', 'anyFive',
  'nearThrees', 'nearFours', 'nearCrosses', 'nearFivesAcross', 'nearFivesDown', 'diagonals',
  'colorImbalance', 'commonestWithCube', 'blanks', 'blanksSquared',
  'flames', 'stars', 'cubes', 'twoCubes', 'matchableFlames', 'matchableStars',
] as const;

export type BoardFeature = (typeof BOARD_FEATURES)[number];

/** Scans a position, and writes its features from the start of `into`. Each is scaled to about 0 to 3. */
export function describeBoard(position: Position, into: Float64Array): void {
  const { left, right } = position;
  const shapes = scan(position);
  const swaps = countSwaps(position);
  const unseen = countBoth(blanks(left), blanks(right));
  const cubes = countBoth(left.cubes, right.cubes);
  const evenShare = (64 - unseen - cubes) / COLOR_LETTERS.length;
  let imbalance = 0;
  let commonest = 0;
  for (let color = 1; color <= COLOR_LETTERS.length; color++) {
    const count = countBoth(gemsOfColor(left, color), gemsOfColor(right, color));
    imbalance += (count - evenShare) * (count - evenShare);
    commonest = Math.max(commonest, count);
  }

  let next = 0;
  into[next++] = 1;
  into[next++] = swaps / 8;
  into[next++] = Math.sqrt(swaps) / 2;
  into[next++] = countBoth(left.matchable, right.matchable) / 16;
  into[next++] = countBits((left.matchable & LOWER_ROWS) | ((right.matchable & LOWER_ROWS) >>> 4)) / 8;
  into[next++] = shapes.fours;
  into[next++] = shapes.crosses;
  into[next++] = shapes.fives;
  into[next++] = Math.min(1, shapes.crosses);
  into[next++] = Math.min(1, shapes.fives);
  into[next++] = shapes.nearThrees / 12;
  into[next++] = shapes.nearFours / 2;
  into[next++] = shapes.nearCrosses;
  into[next++] = shapes.nearFivesAcross;
  into[next++] = shapes.nearFivesDown;
  into[next++] = shapes.diagonals / 10;
  into[next++] = imbalance / 64;
  into[next++] = cubes > 0 ? (commonest - evenShare) / 4 : 0;
  into[next++] = unseen / 16;
  into[next++] = (unseen * unseen) / 1024;
  into[next++] = countBoth(left.flames, right.flames);
  into[next++] = countBoth(left.stars, right.stars);
  into[next++] = cubes;
  into[next++] = cubes >= 2 ? 1 : 0;
  into[next++] = (left.flames & left.matchable) | (right.flames & right.matchable) ? 1 : 0;
  into[next] = (left.stars & left.matchable) | (right.stars & right.matchable) ? 1 : 0;
}

const LOWER_ROWS = 0xf0f0f0f0 | 0;
