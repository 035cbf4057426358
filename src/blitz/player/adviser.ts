import type { Board, Swap } from '../board.js';
import { rankMoves } from '../strategy/rank-moves.js';
import { Halt } from './halt.js';
import { Eyes } from './seeing/eyes.js';
import { restingBoard } from './seeing/resting-board.js';
import type { Player, Table } from './table.js';

/** Watches a person play, and names the best swap each time the board settles on something new. */
export class Adviser implements Player {
  private readonly eyes: Eyes;
  private advisedOn = '';

  constructor(private readonly table: Table) {
    this.eyes = new Eyes(table);
  }

  async step(): Promise<void> {
    const sight = await this.eyes.look();
    const { board, cells, doubt } = sight;
    const position = board.rows.join();
    const hasSettled = cells.filter(({ sameFor }) => sameFor < SETTLED_MS).length <= MOST_FLICKERING;
    if (doubt || !hasSettled || !differsBeyondFlicker(position, this.advisedOn)) return;
    const best = rankMoves(restingBoard(sight)).at(0);
    this.advisedOn = position;
    if (best) advise(this.table, best, board);
  }
}

export function advise({ tally, report }: Table, swap: Swap, board: Board): void {
  tally.advised++;
  report({ type: 'advice', swap, board });
  if (tally.isAtLimit) throw new Halt('limit');
}

const SETTLED_MS = 300;
/** A selected gem spins, and reads as `?` now and then. */
const MOST_FLICKERING = 1;

function differsBeyondFlicker(position: string, other: string): boolean {
  return [...position].filter((letter, at) => letter !== other[at]).length > MOST_FLICKERING;
}
