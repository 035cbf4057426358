// What a whole restore is from, and which data folder it goes to.
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { exists, isFolder } from '../../files/probe.js';
import { quoteForShell } from '../../files/shell.js';
import { isSameName } from '../../names.js';
import { findBackupById } from '../backups/backups.js';
import { LATEST } from '../backups/copies.js';
import { findSnapshotById, listSnapshots } from '../backups/find-snapshot.js';
import { shelfOf, type Snapshot } from '../backups/shelf.js';
import { readSnapshot } from '../backups/snapshots.js';
import { playersOf } from '../backups/summary.js';
import { PROFILE_FILE, USERS_FILE } from '../format/player-files.js';
import { type HeldPlayer, isInFolder, playersIn, type UsersFiles } from '../format/users-files.js';
import type { EditionOptions } from '../install/edition.js';
import { namedDataFolder, namesCopy } from '../install/narrow.js';
import { type DataFolder, resolveDataFolder } from '../install/resolve.js';
import { findDataFolder } from '../players/locate.js';
import { findPlayer } from '../players/players.js';
import { readUsersFolder } from '../players/users-folder.js';

export interface RestoreSource {
  data: DataFolder;
  files: UsersFiles;
  only?: HeldPlayer;
  snapshot?: Snapshot;
}

/** A snapshot's id says where it belongs, so far as the user left that open. */
export async function openSnapshot(
  wanted: string,
  typed: string | undefined,
  options: EditionOptions,
): Promise<RestoreSource> {
  const byId = findSnapshotById(wanted);
  const data = await findRestoreFolder(byId && !namesCopy(options) ? { dataDir: byId.dataDir } : options);
  const snapshot = byId ?? findByName(wanted, typed, data);
  const only = pickHeld(playersOf(snapshot), typed, `snapshot ${snapshot.id}`);
  const files = readSnapshot(
    snapshot,
    (name) => !only || isInFolder(name, only.folder) || isSameName(name, USERS_FILE),
  );
  return { data, files, only, snapshot };
}

export async function openZipOrFolder(
  from: string,
  typed: string | undefined,
  options: EditionOptions,
  warn: (message: string) => void,
): Promise<RestoreSource> {
  const files = isFolder(from)
    ? readUsersFolder(await resolveDataFolder({ dataDir: from }), warn)
    : await (await import('../backups/users-zip.js')).unzipUsers(from, warn);
  if (playersIn(files).length === 0) {
    throw new GemtoolError('not-found', `there are no players in ${from}`, {
      hint: '--from with a zip, or with the folder that holds "users"',
    });
  }
  return { files, only: pickHeld(playersIn(files), typed, from), data: await findRestoreFolder(options) };
}

/** One that is named need not be there, since the game may never have run. */
function findRestoreFolder(options: EditionOptions): Promise<DataFolder> {
  const place = namedDataFolder(options);
  if (place === undefined || exists(place)) return findDataFolder(options, 'remembered');
  const isUsersItself = isSameName(path.basename(place), 'users');
  return Promise.resolve({ edition: 'custom', path: isUsersItself ? path.dirname(place) : place });
}

/** This data folder's snapshots come before another edition's. */
function findByName(wanted: string, typed: string | undefined, data: DataFolder): Snapshot {
  const [own, all] = [listSnapshots([shelfOf(data.path)]), listSnapshots()];
  const hasPlayer = (snapshot: Snapshot): boolean => {
    const folder = typed === undefined ? undefined : findHeld(playersOf(snapshot), typed)?.folder;
    return (
      typed === undefined ||
      snapshot.files.some(({ name, isGood }) => isGood && isSameName(name, `${folder}/${PROFILE_FILE}`))
    );
  };
  // A restore's own safety snapshot is never the latest, or running it twice would take it back.
  const found =
    [...own, ...all].find(({ name }) => name !== undefined && isSameName(name, wanted)) ??
    (isSameName(wanted, LATEST)
      ? [...own, ...all].find((one) => one.kind !== 'safety' && hasPlayer(one))
      : undefined);
  if (found) return found;
  const names = [...new Set(all.flatMap(({ name }) => name ?? []))];
  throw new GemtoolError(
    'not-found',
    `there is no snapshot "${wanted}"${isSameName(wanted, LATEST) && typed ? ` with ${typed} in it` : ''}`,
    {
      details: names.length > 0 ? [`named snapshots: ${names.join(', ')}`] : [],
      hint: findBackupById(wanted)
        ? 'leave out --all, since that is a backup of one file'
        : 'gemtool save backups --all',
    },
  );
}

function findHeld(players: readonly HeldPlayer[], typed: string): HeldPlayer | undefined {
  return findPlayer(
    players.map((player) => ({ ...player, folders: [player.folder] })),
    typed,
  );
}

function pickHeld(players: HeldPlayer[], typed: string | undefined, source: string): HeldPlayer | undefined {
  if (typed === undefined) return undefined;
  // An unset variable in a batch file gives "", which must not mean everyone.
  if (typed.trim() === '')
    throw new GemtoolError('usage', "the player's name is empty", { hint: 'a name, or none for everyone' });
  const player = findHeld(players, typed);
  if (player) return player;
  throw new GemtoolError('not-found', `no player named "${typed}" in ${source}`, {
    details: [`players there: ${players.map(({ name }) => name).join(', ') || 'none'}`],
    hint: players.length > 0 ? `the same command with ${quoteForShell(players[0].name)}` : 'another source',
  });
}
