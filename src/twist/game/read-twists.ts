import { GemtoolError } from '../../errors.js';
import type { Cell } from '../../grid/cell.js';
import { selectCells } from '../../grid/select.js';
import type { Gems } from '../format/gem.js';

/** A twist is named by its block's top left cell, as in c3, or by the whole block, as in c3:d4. */
export function readTwists(names: readonly string[], gems: Gems): Cell[] {
  const hint = "each block's top left cell, such as c3,d4";
  if (names.length === 0) throw new GemtoolError('usage', 'no twist is named', { hint });
  return names.map((name) => {
    const cells = selectCells([name], { rows: gems.length, columns: gems[0].length });
    const [first, last] = [cells[0], cells[cells.length - 1]];
    if (first === last || (last.row === first.row + 1 && last.col === first.col + 1)) return first;
    throw new GemtoolError('usage', `"${name}" is not a block of 2 by 2`, { hint });
  });
}
