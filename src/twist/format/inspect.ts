import { type PlayerFileKind, walkPlayerFile } from './player-files.js';
import { PLAYER_FILE_MAGIC } from './player-layouts.js';
import { SAVE, TAIL, VERSIONS } from './save-layout.js';
import { searchBoard } from './search.js';
import { type Fault, type Field, numbersOf, walk } from './walk.js';

/** All that can be read of a file that should be a save. */
export interface Inspection {
  /**
   * `walked`: it has our layout. `searched`: it has another, but its board was found.
   * `damaged`: it starts like a save. `foreign`: it does not.
   */
  state: 'walked' | 'searched' | 'damaged' | 'foreign';
  /** They cover the file. Bytes that we could not read are fields of their own. */
  fields: Field[];
  /** Why the walk stopped, if it did. */
  fault?: Fault;
}

/** Reads as much of a save as it can, and never throws. */
export function inspectSave(bytes: Uint8Array): Inspection {
  const { fields, end, fault } = walk(bytes, SAVE);
  if (!fault) return { state: 'walked', fields: [...fields, ...unread('trailing', bytes, end)] };

  const version = numbersOf(fields)('version') ?? 0;
  const isKnown = version >= VERSIONS.oldest && version <= VERSIONS.newest;
  // The game reads the missing end of a cut-off save as zeros, so its board must not pass for a sound one.
  const maySearch = version !== PLAYER_FILE_MAGIC && !isZeroed(bytes) && !(isKnown && fault.kind === 'cut');
  const board = maySearch ? searchBoard(bytes) : undefined;
  if (board && !(isKnown && walk(bytes, TAIL, board.end, { version }).fault?.kind === 'cut')) {
    const before = unread('header', bytes.subarray(0, board.fields[0].offset), 0);
    return {
      state: 'searched',
      fields: [...before, ...board.fields, ...unread('tail', bytes, board.end)],
      fault,
    };
  }
  const state =
    bytes.length < 4 || isZeroed(bytes) || (version > 0 && version <= MAX_VERSION) ? 'damaged' : 'foreign';
  return { state, fields: [...fields, ...unread('unread', bytes, end)], fault };
}

export function inspectPlayerFile(bytes: Uint8Array, kind: PlayerFileKind): Inspection {
  const { fields, end, fault } = walkPlayerFile(bytes, kind);
  return { state: fault ? 'damaged' : 'walked', fields: [...fields, ...unread('unread', bytes, end)], fault };
}

/** After a power cut a file can have its length, but zeros in place of all or some of its sectors. */
export function isZeroed(bytes: Uint8Array): boolean {
  return bytes.length > 0 && bytes.subarray(0, SECTOR_BYTES).every((byte) => byte === 0);
}

const SECTOR_BYTES = 512;
/** No build of the game is near it, and text and other formats start far above it. */
const MAX_VERSION = 255;

export const NOT_UNDERSTOOD = 'not understood';

function unread(name: string, bytes: Uint8Array, offset: number): Field[] {
  const value = bytes.subarray(offset);
  return value.length === 0
    ? []
    : [{ name, type: 'bytes', offset, size: value.length, value, note: NOT_UNDERSTOOD }];
}
