import type { GridSize } from './find-rows.js';
import { splitLines } from './lines.js';
import { type GridSyntax, readLine } from './read-line.js';

/** The size that a typed grid seems to have: its commonest width, and the lines of that width. */
export function measureGrid(
  bytes: Uint8Array,
  syntax: GridSyntax<unknown>,
  source: string,
): GridSize | undefined {
  const heights = new Map<number, number>();
  for (const line of splitLines(bytes, source).filter(({ isComment }) => !isComment)) {
    // A printed row has its number in front.
    const { cells, tokens } = readLine(line, syntax, line.printedWords.length - 1);
    if (cells > 1 && 2 * cells > tokens.length)
      heights.set(tokens.length, (heights.get(tokens.length) ?? 0) + 1);
  }
  const sizes = [...heights].map(([columns, rows]) => ({ rows, columns }));
  return sizes.sort((a, b) => b.rows * b.columns - a.rows * a.columns).find(({ rows }) => rows > 1);
}
