import { type Board, indexOf, type Swap } from '../../board.js';
import { letterAt } from './first-wave.js';

/** Swaps that the game refused. Each is left alone for a while, and twice as long each time it fails again. */
export class Grudges {
  /** By the pair of cells, so there are at most 112. */
  private readonly held = new Map<string, { swap: Swap; letters: string; forMs: number; until: number }>();

  hold(swap: Swap, board: Board, now: number): void {
    const letters = lettersOf(swap, board);
    const key = cellsOf(swap).join();
    const earlier = this.held.get(key);
    const forMs = earlier?.letters === letters ? 2 * earlier.forMs : FIRST_MS;
    this.held.set(key, { swap, letters, forMs, until: now + forMs });
  }

  /** Other gems in the same cells make another swap, which deserves its own try. */
  swapsToAvoid(board: Board, now: number): Swap[] {
    const current = [...this.held.values()].filter(({ until }) => now < until);
    return current.filter(({ swap, letters }) => lettersOf(swap, board) === letters).map(({ swap }) => swap);
  }
}

export const isSameSwap = (one: Swap, other: Swap): boolean => cellsOf(one).join() === cellsOf(other).join();

const FIRST_MS = 1500;

const cellsOf = ({ from, to }: Swap): number[] => [indexOf(from), indexOf(to)].sort((a, b) => a - b);
const lettersOf = (swap: Swap, board: Board): string =>
  cellsOf(swap)
    .map((cell) => letterAt(board, cell))
    .join('');
