import type { Board, Swap } from '../../board.js';
import type { Image } from '../../../image/picture.js';
import { cellsDisturbedBy } from '../../strategy/disturbed.js';
import { isResting } from '../seeing/cell-history.js';
import type { Sight } from '../seeing/watcher.js';
import { type FirstWave, firstWaveOf, letterAt } from './first-wave.js';

/** A swap that was made, until the screen shows what came of it. */
export interface Flight extends FirstWave {
  swap: Swap;
  /** The board and the frame on which it was chosen. */
  board: Board;
  image: Image;
  wasQuiet: boolean;
  disturbed: number[];
  /** Counts only the time in which the board was in plain view. */
  ageMs: number;
  pairMoved: boolean;
  partnersChanged: boolean;
}

export interface JudgedSwap {
  flight: Flight;
  /** A `bounced` swap went and came back. An `ignored` one never moved. */
  verdict: 'took' | 'bounced' | 'ignored';
}

/** Remembers the swaps in flight, and judges each from the frames that follow it. */
export class Flights {
  pending: Flight[] = [];

  /** The board dims under a star, but perhaps not under a hypercube, so our own blasts are timed too. */
  private blockedUntil = -Infinity;

  add(swap: Swap, board: Board, { image, quiet }: Sight, now: number): void {
    const wave = firstWaveOf(board, swap);
    const disturbed = cellsDisturbedBy(board, swap);
    const fresh = { ageMs: 0, pairMoved: false, partnersChanged: false };
    this.pending.push({ swap, board, image, wasQuiet: quiet, disturbed, ...wave, ...fresh });
    if (wave.blocksMs > 0) this.blockedUntil = now + SHOWS_WITHIN_MS + wave.blocksMs;
  }

  isBlocked({ at, doubt }: Sight): boolean {
    // A board that dims will also show when the block ends, and more exactly.
    if (doubt === 'dimmed') this.blockedUntil = -Infinity;
    return at < this.blockedUntil;
  }

  /** Cells that still look steady, but that a swap is about to change. */
  reservedCells(): number[] {
    return this.pending.flatMap(({ ageMs, disturbed, pair, pairMoved, partnersChanged }) => {
      if (pairMoved && partnersChanged && ageMs >= SWAP_MS) return [];
      return ageMs < SHOWS_WITHIN_MS ? disturbed : pair;
    });
  }

  judge(sight: Sight, elapsedMs: number): JudgedSwap[] {
    const outcomes: JudgedSwap[] = [];
    this.pending = this.pending.filter((flight) => {
      const verdict = verdictOn(flight, sight, elapsedMs);
      if (verdict) outcomes.push({ flight, verdict });
      return !verdict;
    });
    return outcomes;
  }
}

/** A swap takes 130 to 200 ms in Blitz. Once its lines are seen to go, the screen tells the rest. */
const SWAP_MS = 200;
const SHOWS_WITHIN_MS = 340;
/** Longer than a bounce pauses at its far end. */
const STAYED_MS = 140;
/** Gems that have not moved by now never will. */
const ANSWER_MS = 450;
/** The soonest that a match can vanish and be replaced, perhaps by the same colours. */
const REFILL_MS = 620;
const GIVE_UP_MS = 2000;

function verdictOn(flight: Flight, { cells }: Sight, elapsedMs: number): JudgedSwap['verdict'] | undefined {
  const hasChanged = (cell: number): boolean => cells[cell].letter !== letterAt(flight.board, cell);
  flight.ageMs += elapsedMs;
  // One gem alone can change by being selected.
  flight.pairMoved ||= flight.pair.every(hasChanged);
  flight.partnersChanged ||= flight.partners.some(hasChanged);

  const hasStayed = (cell: number): boolean => isResting(cells[cell]) && cells[cell].sameFor >= STAYED_MS;
  // A block is waited out before this is first asked, so by then the blast has begun or never will.
  const hasBlasted = flight.blocksMs > 0 && flight.partners.filter(hasChanged).length >= 2;
  if (hasBlasted || flight.pair.some((cell) => hasChanged(cell) && hasStayed(cell))) return 'took';
  const refusal = flight.pairMoved ? 'bounced' : 'ignored';
  const isBack = !flight.pair.some(hasChanged) && isResting(cells[flight.pair[1]]);
  if (isBack && flight.ageMs >= ANSWER_MS) {
    return flight.pairMoved && flight.partnersChanged && flight.ageMs >= REFILL_MS ? 'took' : refusal;
  }
  if (flight.ageMs < GIVE_UP_MS) return undefined;
  return flight.pairMoved && flight.partnersChanged ? 'took' : refusal;
}
