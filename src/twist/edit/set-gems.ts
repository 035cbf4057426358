import { GemtoolError } from '../../errors.js';
import { type Cell, cellName } from '../../grid/cell.js';
import type { GemRecord } from '../format/gem.js';
import { writeCell } from '../format/gem-record.js';
import { type Save, storedCells } from '../format/save.js';
import { changeGem, type GemChange, needsColor } from './change-gem.js';

/** Changes the gems in some cells, or empties those cells. */
export function setGems(save: Save, cells: readonly Cell[], change: GemChange | 'empty'): Uint8Array {
  const chosen = new Set(cells.map(cellName));
  return mapGems(save, (gem, cell) => {
    if (!chosen.has(cellName(cell))) return gem;
    if (change === 'empty') return null;
    if (!needsColor(gem, change)) return changeGem(gem, change);
    throw new GemtoolError(
      'usage',
      `${cellName(cell)} ${gem ? 'has no colour' : 'is empty'}, so it needs a colour`,
      {
        hint: 'add one, such as --color red',
      },
    );
  });
}

/** Rewrites the board cell by cell. A cell grows or shrinks as it is filled or emptied. */
export function mapGems(
  save: Save,
  replace: (gem: GemRecord | null, cell: Cell) => GemRecord | null,
): Uint8Array {
  const { bytes } = save;
  const stored = storedCells(save);
  const cells = stored.flatMap((line, row) =>
    line.map(({ gem, offset, size }, col) => writeCell(replace(gem, { row, col }), bytes[offset + size - 1])),
  );
  return concat([bytes.subarray(0, stored[0][0].offset), ...cells, bytes.subarray(save.next.offset)]);
}

function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
