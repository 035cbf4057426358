import { type Board, HYPERCUBE, indexOf, type Swap } from '../../board.js';
import { linesMadeBy } from '../../strategy/baselines.js';

/** What a swap will do at once, if the game takes it. */
export interface FirstWave {
  pair: number[];
  /** The other gems that it clears. */
  partners: number[];
  /** For about this long, a star or hypercube will block input. */
  blocksMs: number;
}

export function firstWaveOf(board: Board, swap: Swap): FirstWave {
  const pair = [indexOf(swap.from), indexOf(swap.to)];
  const cleared = linesMadeBy(board, swap).flat();
  const partners = cleared.filter((cell) => !pair.includes(cell));
  if (pair.some((cell) => letterAt(board, cell) === HYPERCUBE)) {
    return { pair, partners, blocksMs: BLOCK_MS.hypercube + BLOCK_MS.perGem * cleared.length };
  }
  // A swapped gem is cleared in the other's cell.
  const sources = cleared.map((cell) => (pair.includes(cell) ? pair[1 - pair.indexOf(cell)] : cell));
  const setsOffStar = board.specials.some((gem) => gem.kind === 'star' && sources.includes(indexOf(gem)));
  return { pair, partners, blocksMs: setsOffStar ? BLOCK_MS.star : 0 };
}

export function letterAt({ rows }: Board, cell: number): string {
  return rows.join('')[cell];
}

const BLOCK_MS = { star: 1500, hypercube: 920, perGem: 100 };
