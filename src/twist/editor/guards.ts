// Places that we refuse to write, whatever the options say.
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isInside } from '../../files/paths.js';
import { exists, isFile, joinAnyCase } from '../../files/probe.js';
import { readSmallFileIfThere, statIfThere } from '../../files/read-file.js';
import { STORE_MARKER, storeFolder } from '../backups/store.js';
import { isGoodProfile, type PlayerFileKind, PROFILE_FILE, walkPlayerFile } from '../format/player-files.js';
import { folderNameOf, parseUsers } from '../format/users.js';

// The game deletes a player whose profile it cannot load.
export function refusePlayerFile(file: string): never {
  throw new GemtoolError(
    'unsafe',
    `${file} is the game's record of its players, which an edit never writes`,
    {
      hint: 'a save, such as savegame_classic.dat',
    },
  );
}

/** What a restore or an unlock must be sure of, before it writes one of the files beside the saves. */
export function requireGoodPlayerFile(
  file: string,
  kind: PlayerFileKind,
  bytes: Uint8Array | undefined,
): void {
  const reason = bytes ? findFlaw(file, kind, bytes) : 'it would be removed';
  if (reason === undefined) return;
  throw new GemtoolError('unsafe', `${file} was left alone, since the game might then delete a player`, {
    details: [reason],
    hint: 'another backup, or a whole snapshot with "gemtool save restore --all"',
  });
}

function findFlaw(file: string, kind: PlayerFileKind, bytes: Uint8Array): string | undefined {
  const { fault } = walkPlayerFile(bytes, kind);
  if (fault) return `what would be written is no good ${kind}.dat: ${fault.message}`;
  const doomed = (kind === 'users' ? parseUsers(bytes).names : []).find((name) => {
    const folder = joinAnyCase(path.dirname(file), folderNameOf(name));
    return exists(folder) && !isGoodProfile(readSmallFileIfThere(joinAnyCase(folder, PROFILE_FILE)));
  });
  return doomed && `it lists ${doomed}, who has no good profile`;
}

export function refuseStoreInUsers(dataFolder: string): void {
  if (!isInside(path.join(dataFolder, 'users'), storeFolder())) return;
  throw new GemtoolError(
    'unsafe',
    `the backups would go in ${storeFolder()}, where the game may delete them`,
    {
      hint: 'set GEMTOOL_HOME to a folder outside "users"',
    },
  );
}

// A device or a pipe would be replaced, not written to.
export function requirePlainFile(file: string): void {
  if (statIfThere(file)?.isFile() !== false) return;
  throw new GemtoolError('io', `cannot write ${file}: it is a folder or a device, not a file`, {
    hint: 'name a file',
  });
}

export function requireFolder(folder: string): void {
  if (statIfThere(folder)?.isDirectory()) return;
  throw new GemtoolError('not-found', `there is no folder ${folder}`, {
    hint: 'check the path, or make the folder first',
  });
}

export function refuseStoredFile(file: string, hint: string): void {
  if (!isInside(storeFolder(), file) && !liesInAnyStore(file)) return;
  throw new GemtoolError('unsafe', `${file} is among the backups, which are never edited`, { hint });
}

/** Another account's, or one that GEMTOOL_HOME named before. */
function liesInAnyStore(file: string): boolean {
  const folder = path.dirname(file);
  if (folder === file) return false;
  return (
    (path.basename(folder) === path.basename(storeFolder()) && isFile(path.join(folder, STORE_MARKER))) ||
    liesInAnyStore(folder)
  );
}
