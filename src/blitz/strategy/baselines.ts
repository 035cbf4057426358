import { type Board, HYPERCUBE, indexOf, type Swap } from '../board.js';
import { colorsSeen, legalSwaps } from '../rules/legal-swaps.js';
import { exchange, findLines } from '../rules/lines.js';
import { type Random, randomItem } from '../../random.js';
import { createOutcome } from './core/outcome.js';
import { NO_REFILLS, playSwap } from './core/play.js';
import { positionOf, swapCodeOf } from './core/position.js';

// The policies of published bots, to measure ours against. Each returns the swaps to play from one look.

/** Every legal swap in reading order, about five to a screenshot. */
export function firstPolicy(board: Board): Swap[] {
  return legalSwaps(board).slice(0, SWAPS_A_SCREENSHOT);
}

export function randomPolicy(board: Board, random: Random): Swap[] {
  const swaps = legalSwaps(board);
  return swaps.length > 0 ? [randomItem(random, swaps)] : [];
}

/** By gems matched, most first: every swap that adds to the total without spoiling an earlier one. */
export function greedyPolicy(board: Board): Swap[] {
  const used = new Set<number>();
  return legalSwaps(board)
    .map((swap) => ({ swap, cells: new Set(linesMadeBy(board, swap).flat()) }))
    .sort((one, other) => other.cells.size - one.cells.size)
    .filter(({ swap, cells }) => {
      const needed = [indexOf(swap.from), indexOf(swap.to), ...cells];
      if (needed.some((cell) => used.has(cell))) return false;
      for (const cell of needed) used.add(cell);
      return true;
    })
    .map(({ swap }) => swap);
}

/** The best swap when each is played out with no refill. */
export function cascadePolicy(board: Board): Swap[] {
  return legalSwaps(board)
    .map((swap) => ({ swap, score: cascadeScore(board, swap) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, 1)
    .map(({ swap }) => swap);
}

/** The lines that a swap makes at once. For a hypercube, the gems of the colour that it removes stand in. */
export function linesMadeBy(board: Board, { from, to }: Swap): number[][] {
  const colors = colorsSeen(board);
  const pair = [indexOf(from), indexOf(to)];
  if ([from, to].some(({ row, col }) => board.rows[row][col] === HYPERCUBE)) {
    const color = colors[pair[0]] ?? colors[pair[1]];
    return colors.flatMap((other, cell) => (color === undefined || other === color ? [[cell]] : []));
  }
  exchange(colors, pair[0], pair[1]);
  return findLines(colors).filter((line) => pair.some((cell) => line.includes(cell)));
}

const SWAPS_A_SCREENSHOT = 5;
const CASCADE = { perGem: 10, perGemOfLongestLine: 5, four: 30, twoLines: 50, five: 100 };

function cascadeScore(board: Board, swap: Swap): number {
  const outcome = createOutcome();
  playSwap(positionOf(board), swapCodeOf(swap), outcome, NO_REFILLS, false);
  const lengths = linesMadeBy(board, swap)
    .map((line) => line.length)
    .filter((length) => length > 1);
  const longest = Math.max(0, ...lengths);
  const bonus =
    longest >= 5 ? CASCADE.five : lengths.length >= 2 ? CASCADE.twoLines : longest === 4 ? CASCADE.four : 0;
  return CASCADE.perGem * outcome.cleared + CASCADE.perGemOfLongestLine * longest + bonus;
}
