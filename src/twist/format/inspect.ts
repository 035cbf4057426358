import { PLAYER_FILE_MAGIC } from './player-layouts.js';
import { BOARD, HEADER, TAIL, VERSIONS } from './save-layout.js';
import { searchBoard } from './search.js';
import { type Fault, type Field, numbersOf, walk } from './walk.js';

/** All that can be read of a file that should be a save. */
export interface Inspection {
  /**
   * `walked`: it has our layout. `searched`: it has another, but its board was found.
   * `damaged`: it starts like a save. `foreign`: it does not.
   */
  outcome: 'walked' | 'searched' | 'damaged' | 'foreign';
  /** They cover the file. Bytes that we could not read are fields of their own. */
  fields: Field[];
  /** Why the walk stopped, if it did. */
  fault?: Fault;
}

/** Reads as much of a save as it can, and never throws. */
export function inspectSave(bytes: Uint8Array): Inspection {
  const { fields, end, fault } = walk(bytes, SAVE);
  if (!fault) return { outcome: 'walked', fields: [...fields, ...unread('trailing', bytes, end)] };

  const version = numbersOf(fields)('version') ?? 0;
  const isKnown = version >= VERSIONS.oldest && version <= VERSIONS.newest;
  // The game reads the missing end of a cut-off save as zeros, so its board must not pass for a sound one.
  const maySearch = version !== PLAYER_FILE_MAGIC && !(isKnown && fault.kind === 'cut');
  const board = maySearch ? searchBoard(bytes) : undefined;
  if (board && !(isKnown && walk(bytes, TAIL, board.end, { version }).fault?.kind === 'cut')) {
    const before = unread('header', bytes.subarray(0, board.fields[0].offset), 0);
    return {
      outcome: 'searched',
      fields: [...before, ...board.fields, ...unread('tail', bytes, board.end)],
      fault,
    };
  }
  const outcome = bytes.length < 4 || (version > 0 && version <= MAX_VERSION) ? 'damaged' : 'foreign';
  return { outcome, fields: [...fields, ...unread('unread', bytes, end)], fault };
}

const SAVE = [...HEADER, ...BOARD, ...TAIL];
/** No build of the game is near it, and text and other formats start far above it. */
const MAX_VERSION = 255;

function unread(name: string, bytes: Uint8Array, offset: number): Field[] {
  const value = bytes.subarray(offset);
  return value.length === 0
    ? []
    : [{ name, type: 'bytes', offset, size: value.length, value, note: 'not understood' }];
}
