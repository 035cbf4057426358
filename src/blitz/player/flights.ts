import { type Board, HYPERCUBE, indexOf, type Swap } from '../board.js';
import type { Image } from '../picture.js';
import { colorsSeen } from '../rules/legal-swaps.js';
import { exchange, findLines } from '../rules/lines.js';
import { cellsDisturbedBy } from '../strategy/disturbed.js';
import { isResting } from './cell-history.js';
import type { Sight } from './watcher.js';

/** A swap that was made, until the screen shows what came of it. */
export interface Flight {
  swap: Swap;
  /** The board and the frame on which it was chosen. */
  board: Board;
  image: Image;
  wasQuiet: boolean;
  /** It sets off a star or a hypercube, and so will block input. */
  blocks: boolean;
  pair: number[];
  /** The other gems of its lines. */
  partners: number[];
  disturbed: number[];
  /** Counts only the time in which the board was in plain view. */
  ageMs: number;
  pairMoved: boolean;
  partnersChanged: boolean;
}

export interface Outcome {
  flight: Flight;
  /** A `bounced` swap went and came back. An `ignored` one never moved. */
  verdict: 'took' | 'bounced' | 'ignored';
}

/** Remembers the swaps in flight, and judges each from the frames that follow it. */
export class Flights {
  pending: Flight[] = [];

  add(swap: Swap, board: Board, { image, quiet }: Sight): Flight {
    const pair = [indexOf(swap.from), indexOf(swap.to)];
    const colors = colorsSeen(board);
    exchange(colors, pair[0], pair[1]);
    const matched = findLines(colors).filter((line) => pair.some((cell) => line.includes(cell)));
    const partners = matched.flat().filter((cell) => !pair.includes(cell));
    const sources = matched.flat().map((cell) => (pair.includes(cell) ? pair[1 - pair.indexOf(cell)] : cell));
    const blocks =
      pair.some((cell) => letterAt(board, cell) === HYPERCUBE) ||
      board.specials.some((special) => special.kind === 'star' && sources.includes(indexOf(special)));
    const disturbed = cellsDisturbedBy(board, swap);
    const fresh = { ageMs: 0, pairMoved: false, partnersChanged: false };
    const flight = {
      swap,
      board,
      image,
      wasQuiet: quiet,
      blocks,
      pair,
      partners,
      disturbed,
      ...fresh,
    };
    this.pending.push(flight);
    return flight;
  }

  /** Cells that still look steady, but that a swap is about to change. */
  reservedCells(): number[] {
    return this.pending.flatMap(({ ageMs, disturbed, pair }) => (ageMs < SHOWS_WITHIN_MS ? disturbed : pair));
  }

  judge(sight: Sight, elapsedMs: number): Outcome[] {
    const outcomes: Outcome[] = [];
    this.pending = this.pending.filter((flight) => {
      const verdict = verdictOn(flight, sight, elapsedMs);
      if (verdict) outcomes.push({ flight, verdict });
      return !verdict;
    });
    return outcomes;
  }
}

/** A swap takes 200 ms in Blitz. After that its lines are on the screen, and the watcher takes over. */
const SHOWS_WITHIN_MS = 340;
/** Longer than a bounce pauses at its far end. */
const STAYED_MS = 140;
/** Gems that have not moved by now never will. */
const ANSWER_MS = 450;
/** A hypercube's pair may stand unchanged for as long as it blocks input. */
const BLOCKING_ANSWER_MS = 1200;
/** The soonest that a match can vanish and be replaced, perhaps by the same colours. */
const REFILL_MS = 620;
const GIVE_UP_MS = 2000;

function verdictOn(flight: Flight, { cells }: Sight, elapsedMs: number): Outcome['verdict'] | undefined {
  const hasChanged = (cell: number): boolean => cells[cell].letter !== letterAt(flight.board, cell);
  flight.ageMs += elapsedMs;
  // One gem alone can change by being selected.
  flight.pairMoved ||= flight.pair.every(hasChanged);
  flight.partnersChanged ||= flight.partners.some(hasChanged);

  const hasStayed = (cell: number): boolean => isResting(cells[cell]) && cells[cell].sameFor >= STAYED_MS;
  if (flight.pair.some((cell) => hasChanged(cell) && hasStayed(cell))) return 'took';
  const refusal = flight.pairMoved ? 'bounced' : 'ignored';
  const isBack = !flight.pair.some(hasChanged) && isResting(cells[flight.pair[1]]);
  if (isBack && flight.ageMs >= (flight.blocks ? BLOCKING_ANSWER_MS : ANSWER_MS)) {
    return flight.pairMoved && flight.partnersChanged && flight.ageMs >= REFILL_MS ? 'took' : refusal;
  }
  if (flight.ageMs < GIVE_UP_MS) return undefined;
  return flight.pairMoved && (flight.partnersChanged || flight.blocks) ? 'took' : refusal;
}

export function letterAt({ rows }: Board, cell: number): string {
  return rows.join('')[cell];
}
