import { type Board, cellAt, EMPTY, HYPERCUBE, type Swap, UNKNOWN } from '../board.js';
import { type Colors, NEIGHBOR_PAIRS, swapMakesLine } from './lines.js';

/** Every swap that the game would take, in reading order. Unknown and empty cells play no part. */
export function legalSwaps(board: Board): Swap[] {
  const letters = board.rows.join('');
  const colors = colorsSeen(board);
  return NEIGHBOR_PAIRS.filter(([from, to]) => {
    const pair = [letters[from], letters[to]];
    if (pair.includes(UNKNOWN) || pair.includes(EMPTY)) return false;
    return pair.includes(HYPERCUBE) || (pair[0] !== pair[1] && swapMakesLine(colors, from, to));
  }).map(([from, to]) => ({ from: cellAt(from), to: cellAt(to) }));
}

export function colorsSeen(board: Board): Colors {
  return [...board.rows.join('')].map((letter) =>
    letter === UNKNOWN || letter === EMPTY || letter === HYPERCUBE ? undefined : letter,
  );
}
