import { GemtoolError } from '../errors.js';
import { type Cell, cellName } from './cell.js';

/** Reads cell names such as c3, and blocks such as a1:c3, on a board of the given size. */
export function selectCells(names: readonly string[], size: { rows: number; columns: number }): Cell[] {
  const last = cellName({ row: size.rows - 1, col: size.columns - 1 });
  return names.flatMap((name) => {
    const corners = name.split(':').map(parseCellName);
    const [from, to = from] = corners;
    const isOnBoard = (cell?: Cell): boolean => !!cell && cell.row < size.rows && cell.col < size.columns;
    if (from && to && corners.length <= 2 && corners.every(isOnBoard)) return cellsBetween(from, to);
    throw new GemtoolError('usage', `there is no cell "${name}" on this board`, {
      hint: `a cell from a1 (top left) to ${last} (bottom right), a list such as a1,b2 or a block such as a1:b2`,
    });
  });
}

function parseCellName(name: string): Cell | undefined {
  const [, letters, digits] = /^([a-z]+)([1-9]\d*)$/.exec(name.toLowerCase()) ?? [];
  if (letters === undefined) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, col: column - 1 };
}

function cellsBetween(from: Cell, to: Cell): Cell[] {
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  return span(from.row, to.row).flatMap((row) => span(from.col, to.col).map((col) => ({ row, col })));
}
