import { type Board, isSameSwap, type Swap } from '../../board.js';
import type { CellHistory } from '../seeing/cell-history.js';
import { letterAt } from './first-wave.js';
import type { JudgedSwap } from './pending-swaps.js';

interface Refusal extends Pick<JudgedSwap, 'swap' | 'pair' | 'letters' | 'verdict'> {
  /** The gems that its line rested on. */
  line: number[];
  forMs: number;
  until: number;
}

/** Swaps that the game refused. Each is left alone for a while, and twice as long each time it fails again. */
export class RefusedSwaps {
  /** One for each pair of cells, so there are at most 112. */
  private refusals: Refusal[] = [];
  /** Cells that are taken to be misread, each while it shows this letter. */
  private readonly misread = new Map<number, string>();

  add(refused: JudgedSwap, now: number, wasDeaf: boolean): void {
    const { swap, pair, targets, partners, letters, verdict } = refused;
    const others = this.refusals.filter((other) => !isSameSwap(other.swap, swap));
    const earlier = this.refusals.find(
      (other) => !others.includes(other) && isAsBefore(other, refused.board),
    );
    const forMs = earlier ? 2 * earlier.forMs : FIRST_MS[wasDeaf ? 'unheard' : 'refused'];
    const line = [...partners, ...targets.map((cell) => pair[1 - pair.indexOf(cell)])];
    // Once may be a cascade's doing. Twice, one of its gems is not the colour that we read.
    if (earlier?.verdict === 'bounced' && verdict === 'bounced' && line.length > 0) {
      const cell = likeliestMisread(line, refused, others);
      this.misread.set(cell, letterAt(refused.board, cell));
    }
    this.refusals = [...others, { swap, pair, letters, verdict, line, forMs, until: now + forMs }];
  }

  swapsToAvoid(board: Board, now: number): Swap[] {
    return this.refusals
      .filter((refusal) => now < refusal.until && isAsBefore(refusal, board))
      .map(({ swap }) => swap);
  }

  misreadCells(cells: readonly CellHistory[]): number[] {
    for (const [cell, letter] of this.misread) {
      if (cells[cell].letter !== letter && cells[cell].sameFor >= REPLACED_MS) this.misread.delete(cell);
    }
    return [...this.misread.keys()];
  }

  /** For a board with no other move, where the blame may have fallen on the wrong gem. */
  trustAll(): void {
    this.misread.clear();
  }
}

const FIRST_MS = { refused: 1500, unheard: 150 };
/** Longer than a gem is away in a failed swap of its own. */
const REPLACED_MS = 450;

/** Other gems in the same cells make another swap, which deserves its own try. */
function isAsBefore({ pair, letters }: Refusal, board: Board): boolean {
  return pair.every((cell, nth) => letterAt(board, cell) === letters[nth]);
}

/** The gem that is in most other failed lines, and then the one that was read with least confidence. */
function likeliestMisread(line: number[], { board, sight }: JudgedSwap, others: Refusal[]): number {
  const standing = others.filter((other) => other.verdict === 'bounced' && isAsBefore(other, board));
  const doubt = (cell: number): number =>
    standing.filter((other) => other.line.includes(cell)).length - sight.cells[cell].confidence;
  return line.reduce((worst, cell) => (doubt(cell) > doubt(worst) ? cell : worst));
}
