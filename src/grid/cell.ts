/** A place on a board, counted from 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

/** Names a cell as a spreadsheet does: a1 is the top left. */
export function cellName({ row, col }: Cell): string {
  return `${columnName(col)}${row + 1}`;
}

/** Across plus down, so 1 for neighbours. */
export function stepsBetween(one: Cell, other: Cell): number {
  return Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
}

export function columnName(col: number): string {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : columnName(Math.floor(col / 26) - 1) + letter;
}
