import { type Board, indexOf, UNKNOWN } from '../../board.js';

/** The board with `?` in every cell that is not to be counted on. The boost button stays listed. */
export function maskBoard({ rows, specials }: Board, keep: (cell: number) => boolean): Board {
  return {
    rows: rows.map((line, row) =>
      line.replace(/./g, (letter, col: number) => (keep(indexOf({ row, col })) ? letter : UNKNOWN)),
    ),
    specials: specials.filter((special) => special.kind === 'other' || keep(indexOf(special))),
  };
}
