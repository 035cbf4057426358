import { EMPTY, HYPERCUBE, type SpecialKind, UNKNOWN } from '../board.js';

export interface CellReading {
  /** One of ROYGBPW, H for a hypercube, "." for an empty cell, or "?". */
  readonly letter: string;
  readonly kind?: SpecialKind;
  /** From 0, for "?", to 1. A named gem has at least 0.5. It is a margin, not a probability. */
  readonly confidence: number;
}

export const UNSURE: CellReading = { letter: UNKNOWN, confidence: 0 };

export const isGem = ({ letter }: Pick<CellReading, 'letter'>): boolean =>
  letter !== UNKNOWN && letter !== EMPTY;

/** Better evidence of a board than a hypercube, which a dull texture can pass for. */
export const isColoredGem = (cell: CellReading): boolean => isGem(cell) && cell.letter !== HYPERCUBE;
