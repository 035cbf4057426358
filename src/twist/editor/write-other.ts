// Files that we write and that are not saves. None of them may take the place of one.
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { followLinks, isInside } from '../../files/paths.js';
import { writeToPath } from '../../files/replace.js';
import type { DataFolder } from '../install/resolve.js';
import { usersFolders } from '../players/players.js';
import { isGameFile, isSaveFile } from './game-files.js';
import { refuseStoredFile } from './guards.js';
import { type Replacement, type WriteOptions, type WriteResult, writeSafely } from './write.js';

/** Writes a board as text or as a picture, after backing up a file that is there. */
export function writeBoardFile(
  file: string,
  bytes: Uint8Array,
  source: string,
  options: WriteOptions,
): Promise<WriteResult<Replacement>> {
  const replace = (): Replacement => {
    if (isSaveFile(file)) {
      throw new GemtoolError('unsafe', `${file} is a save, and export writes text`, {
        hint: '--out board.txt, and then "gemtool save import --from board.txt" to put it in a save',
      });
    }
    const note = { action: 'export --out', changes: [`replaced by the board of ${source}`] };
    return { bytes, note };
  };
  return writeSafely(file, replace, options);
}

/** Writes a picture or a zip. What it replaces is not backed up, so that is never the game's or the store's. */
export function writeExport(file: string, bytes: Uint8Array): void {
  refuseExportTo(file);
  writeToPath(file, bytes);
}

export function refuseExportTo(file: string): void {
  const given = path.resolve(file);
  const hint = 'a new name in a folder of your own';
  for (const place of new Set([given, followLinks(given)])) {
    refuseStoredFile(place, hint);
    if (isGameFile(place))
      throw new GemtoolError('unsafe', `${file} is one of the game's files, so it was left alone`, { hint });
  }
}

/** The game may delete what lies in a player's folder, and the next snapshot would take the zip in. */
export function refuseZipTo(file: string, data: DataFolder): void {
  refuseExportTo(file);
  if (!usersFolders(data).some((users) => isInside(users, file))) return;
  throw new GemtoolError('unsafe', `${file} is inside "users", where the game may delete it`, {
    hint: 'a folder of your own',
  });
}
