import { GemtoolError } from '../../errors.js';
import { splitLines } from '../../grid/lines.js';
import { readTypedGrid, type TokenReading } from '../../grid/typed-grid.js';
import { type GemRecord, NO_COLOR, presentGem } from '../format/gem.js';
import { SCALARS } from '../format/layout.js';
import type { Save } from '../format/save.js';
import { parseInteger } from '../format/scalars.js';
import { gemToken } from '../format/token.js';
import { changeGem } from './change-gem.js';
import { findGemColor, findGemType, mixTypes, TYPE_NAMES } from './gem-types.js';
import { mapGems } from './set-gems.js';

/** The lines of a board file, with its columns lined up. */
export function exportBoard({ board }: Save): string[] {
  const rows = board.gems.map((row) => row.map(gemToken));
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => row[col].length)));
  const lines = rows.map((row) =>
    row
      .map((token, col) => token.padEnd(widths[col]))
      .join('  ')
      .trimEnd(),
  );
  return [`# gemtool board ${BOARD_FILE_VERSION}`, ...lines];
}

/** Puts a board file's gems into a save. A cell whose token is unchanged keeps its bytes. */
export function importBoard(save: Save, file: Uint8Array, source: string): Uint8Array {
  checkVersion(file, source);
  const { rows, columns, gems } = save.board;
  const typed = readTypedGrid(file, { readToken, hint: HINT }, { source, rows, columns });
  return mapGems(save, (gem, { row, col }) => {
    const wanted = typed[row][col];
    return gemToken(wanted && presentGem(wanted)) === gemToken(gems[row][col]) ? gem : wanted;
  });
}

const BOARD_FILE_VERSION = 1;
const HINT =
  'one row a line, with cells such as R, G+flame, B+bomb:7, -+coal or a dot; "gemtool save export" shows one';

function checkVersion(file: Uint8Array, source: string): void {
  for (const { words, number } of splitLines(file, source)) {
    const version = /^# ?gemtool board (\d+)/i.exec(words.join(' '))?.[1];
    if (version === undefined || Number(version) === BOARD_FILE_VERSION) continue;
    throw new GemtoolError(
      'unsupported',
      `${source}, line ${number}: this gemtool cannot read board version ${version}`,
      {
        hint: 'a newer gemtool',
      },
    );
  }
}

function readToken(token: string): TokenReading<GemRecord | null> {
  if (/^(\.|empty)$/i.test(token)) return { value: null };
  if (token.toUpperCase() === '#NAME?')
    return { problem: 'is a spreadsheet error; there, type coal for -+coal' };
  const [, body, counterText] = /^([^:]*)(?::(.*))?$/s.exec(token) ?? [];
  const words = body.split('+');
  // A spreadsheet takes "-+coal" for a formula, so coal may stand alone.
  const color = words[0].toLowerCase() === 'coal' ? NO_COLOR : findGemColor(words.shift() ?? '');
  if (color === undefined)
    return { problem: 'does not start with a colour: R, O, Y, G, B, P, W, or - for none' };

  const unknown = words.find((word) => !findGemType(word));
  if (unknown !== undefined) return { problem: `has a type that is not one of ${TYPE_NAMES.join(', ')}` };
  const type = mixTypes(words.flatMap((word) => findGemType(word) ?? []));

  const counter = counterText === undefined ? undefined : (parseInteger(counterText) ?? NaN);
  if (counter !== undefined && !(counter >= SCALARS.i16.min && counter <= SCALARS.i16.max)) {
    return { problem: `needs a whole number up to ${SCALARS.i16.max} after the colon` };
  }
  return { value: changeGem(null, { color, type, counter }) };
}
