import { NO_COLOR } from './gem.js';
import { GENERATOR_BYTES, WORD_COUNT } from './generator.js';
import { viewOf } from './scalars.js';
import { BOARD, EMPTY_COLOR, MODES, VERSIONS } from './save-layout.js';
import { type Field, walk, type Walk } from './walk.js';

/**
 * Finds the board in a save whose layout we cannot walk. Two counters can look like a board's size, and a score
 * like the generator's length, so a size counts only when valid cells and then a whole generator follow it.
 */
export function searchBoard(bytes: Uint8Array): Walk | undefined {
  const view = viewOf(bytes);
  // Replays come after the live generator, so a board that starts further in than that may be a replay's.
  const last = Math.min(GENERATOR_BYTES, bytes.length - GENERATOR_BYTES);
  for (let offset = 0; offset < last; offset++) {
    if (!isSide(view.getInt32(offset, true)) || !isSide(view.getInt32(offset + 4, true))) continue;
    const board = walk(bytes, BOARD, offset);
    if (board.fault || !board.fields.every(isPlausible)) continue;
    return isInsideReplay(view, offset, board.end) ? undefined : board;
  }
  return undefined;
}

/** A smaller board has no twist, and larger ones would make the search slow. */
function isSide(value: number): boolean {
  return value >= 2 && value <= 16;
}

function isPlausible({ name, type, value }: Field): boolean {
  if (typeof value !== 'number') return true;
  if (name.endsWith('.color')) return value >= EMPTY_COLOR && value <= NO_COLOR;
  if (name === 'generator.index') return value >= 0 && value <= WORD_COUNT;
  return type !== 'bool' || value <= 1;
}

/** A replay is a length that reaches past the board, then a savegame's version and mode. */
function isInsideReplay(view: DataView, start: number, end: number): boolean {
  const ownVersion = view.getInt32(0, true);
  for (let offset = 4; offset + 12 <= start; offset++) {
    const [length, version, mode] = [0, 4, 8].map((step) => view.getInt32(offset + step, true));
    const isVersion = version >= VERSIONS.oldest && (version <= VERSIONS.newest || version === ownVersion);
    const reach = offset + 4 + length;
    if (isVersion && mode in MODES && reach >= end && reach <= view.byteLength) return true;
  }
  return false;
}
