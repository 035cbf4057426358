import { type Board, indexOf, SIDE, UNKNOWN } from '../board.js';

/** The board with `?` in every cell that is not to be counted on. */
export function maskBoard({ rows, specials }: Board, keep: readonly boolean[]): Board {
  return {
    rows: rows.map((line, row) =>
      [...line].map((letter, col) => (keep[row * SIDE + col] ? letter : UNKNOWN)).join(''),
    ),
    specials: specials.filter((special) => keep[indexOf(special)]),
  };
}
