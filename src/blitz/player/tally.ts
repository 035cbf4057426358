import { Halt, STOP_RULES } from './halt.js';

/** The counts of a run, and the stop rules that rest on them. Its size never grows. */
export class Tally {
  /** Swaps made, refused ones included. */
  moves = 0;
  taken = 0;
  refused = 0;
  advised = 0;
  private inARow = { refused: 0, unheard: 0 };
  private readonly delays = new Uint32Array(LONGEST_DELAY_MS * BINS_PER_MS);

  constructor(private readonly moveLimit = Infinity) {}

  get hasBegun(): boolean {
    return this.moves + this.advised > 0;
  }

  get isAtLimit(): boolean {
    return this.movesLeft <= 0;
  }

  get movesLeft(): number {
    return this.moveLimit - this.moves - this.advised;
  }

  /** `delayMs` runs from the start of the grab to the first mouse event. */
  countMove(delayMs: number): void {
    this.moves++;
    this.delays[Math.min(Math.round(delayMs * BINS_PER_MS), this.delays.length - 1)]++;
  }

  /** An `unheard` swap met a game that took none just then. It counts as refused only if the game never wakes. */
  countVerdict(verdict: 'took' | 'refused' | 'unheard'): void {
    if (verdict === 'took') [this.taken, this.inARow] = [this.taken + 1, { refused: 0, unheard: 0 }];
    else this.inARow[verdict]++;
    if (verdict === 'refused') this.refused++;
  }

  get unheardInARow(): number {
    return this.inARow.unheard;
  }

  /** The game was out of view, which explains why it did not hear. */
  forgive(): void {
    this.inARow.unheard = 0;
  }

  haltIfStuck(): void {
    if (this.inARow.refused + this.inARow.unheard < STOP_RULES.refusalsInARow) return;
    this.refused += this.inARow.unheard;
    throw new Halt('stuck');
  }

  /** The delay that this share of the moves did not exceed, or null before the first move. */
  delayAt(share: number): number | null {
    let counted = 0;
    const bin = this.delays.findIndex((count) => (counted += count) >= share * this.moves);
    return this.moves === 0 ? null : bin / BINS_PER_MS;
  }
}

const BINS_PER_MS = 10;
const LONGEST_DELAY_MS = 3000;
