// Places that we refuse to write, whatever the options say.
import { accessSync, constants } from 'node:fs';
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { followLinks, isInside, isSamePath } from '../../files/paths.js';
import { exists, isFile, joinAnyCase, nearestExisting } from '../../files/probe.js';
import { readSmallFileIfThere, requireReachable, statIfThere } from '../../files/read-file.js';
import { requireWritable } from '../../files/replace.js';
import { isNamedAsPicture } from '../../image/formats.js';
import { isGoodProfile, type PlayerFileKind, PROFILE_FILE, walkPlayerFile } from '../format/player-files.js';
import { folderNameOf, parseUsers } from '../format/users.js';
import type { EditionOptions } from '../install/edition.js';
import { namesDataFolder } from '../install/narrow.js';
import { findDataFolder } from '../players/locate.js';
import type { Place } from '../players/users-folder.js';
import { STORE_MARKER, storeFolder } from '../timeline/store.js';
import type { Timeline } from '../timeline/timeline.js';

// The game deletes a player whose profile it cannot load.
export function refusePlayerFile(file: string): never {
  throw new GemtoolError(
    'unsafe',
    `${file} is the game's record of its players, which an edit never writes`,
    { hint: 'a save, such as savegame_classic.dat' },
  );
}

/** Whoever asks for fresh.txt expects a board that Notepad can show, and would get a binary save. */
export function refuseMisnamedSave(file: string): void {
  if (!/\.(txt|csv|tsv|md|json|html?|svg|zip)$/i.test(file) && !isNamedAsPicture(file)) return;
  const save = file.replace(/\.\w+$/, '.dat');
  throw new GemtoolError('usage', `this writes a binary savegame, but ${file} is not named as a savegame`, {
    ways: [
      {
        options: { out: save },
        then: { task: 'export', save, options: { out: 'FILE' } },
        why: 'for its board',
      },
    ],
  });
}

/** What a restore or an unlock must be sure of, before it writes one of the files beside the saves. */
export function requireGoodPlayerFile(file: string, kind: PlayerFileKind, bytes: Uint8Array): void {
  const reason = findFlaw(file, kind, bytes);
  if (reason === undefined) return;
  throw new GemtoolError('unsafe', `${file} was left alone, since the game might then delete a player`, {
    details: [reason],
    ways: [
      { why: 'another backup' },
      { task: 'restore', options: { all: true, backup: 'latest' }, why: 'for whole players' },
    ],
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

/** Finds what would make the write of a file fail, before any file is written. */
export function checkPlace(file: string, place: Place): void {
  const real = followLinks(file);
  requirePlainFile(file);
  refuseStoredFile(real, 'a file elsewhere, or restore the backup and then edit the save');
  requireReachable(path.dirname(file));
  // A player's folder is made again. No other is, since it may belong to a drive that is unplugged.
  const isPlayers =
    !place.isLoose && real === path.join(followLinks(path.dirname(file)), path.basename(real));
  const folder = isPlayers ? nearestExisting(path.dirname(real)) : path.dirname(real);
  const stats = statIfThere(folder);
  if (!stats?.isDirectory()) {
    throw new GemtoolError(
      stats ? 'io' : 'not-found',
      stats ? `${folder} is a file, not a folder` : `there is no folder ${folder}`,
      { hint: stats ? 'move that file away' : 'check the path, or make the folder first' },
    );
  }
  requireWritable(real);
  accessSync(folder, constants.W_OK);
}

// A device or a pipe would be replaced, not written to.
export function requirePlainFile(file: string): void {
  if (statIfThere(file)?.isFile() !== false) return;
  throw new GemtoolError('io', `cannot write ${file}: it is a folder or a device, not a file`, {
    hint: 'name a file',
  });
}

/** A data folder that has gone may have moved, and a new one in its old place would then hide the real one. */
export async function refuseGoneFolder({ place, entries }: Timeline, options: EditionOptions): Promise<void> {
  if (place.isLoose || entries.length === 0 || exists(place.overlay ?? place.path)) return;
  const named = namesDataFolder(options) && (await findDataFolder(options, 'restore').catch(() => undefined));
  if (named && isSamePath(named.path, place.path)) return;
  throw new GemtoolError('not-found', `the data folder ${place.path} has gone, or has moved`, {
    ways: [
      { options: { dataDir: place.path }, why: 'to make it again' },
      { task: 'restore', save: 'PLAYER', options: { backup: 'ID', force: true }, why: 'in its new place' },
    ],
  });
}

export function refuseStoredFile(file: string, hint: string): void {
  if (!isInside(storeFolder(), file) && !liesInAnyStore(file)) return;
  throw new GemtoolError('unsafe', `${file} is among the backups, which are never edited`, { hint });
}

/** Whether the file lies in any backup store, such as another account's, or one that GEMTOOL_HOME used to name. */
function liesInAnyStore(file: string): boolean {
  const folder = path.dirname(file);
  if (folder === file) return false;
  return (
    (path.basename(folder) === path.basename(storeFolder()) && isFile(path.join(folder, STORE_MARKER))) ||
    liesInAnyStore(folder)
  );
}
