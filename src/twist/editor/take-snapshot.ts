import { GemtoolError } from '../../errors.js';
import { bestEffort } from '../../files/scratch.js';
import { PRUNE_EVERY, pruneShelf } from '../backups/prune-snapshots.js';
import { listShelf, shelfOf, type Snapshot, snapshotsOn, withShelf } from '../backups/shelf.js';
import { addSnapshot, holdsExactly } from '../backups/snapshots.js';
import type { UsersFiles } from '../format/users-files.js';
import type { DataFolder } from '../install/resolve.js';
import { readUsersFolder } from '../players/users-folder.js';
import { refuseStoreInUsers } from './guards.js';

type Warn = (message: string) => void;

/** Takes a snapshot that is never pruned. */
export function takeSnapshot(
  data: DataFolder,
  name: string | undefined,
  warn: Warn,
): { snapshot: Snapshot; files: UsersFiles } {
  refuseStoreInUsers(data.path);
  const files = readUsersFolder(data, warn);
  if (files.size === 0) {
    throw new GemtoolError('not-found', `there are no players to back up in ${data.path}`, {
      hint: '--data-dir with the folder that holds "users", or gemtool doctor',
    });
  }
  const shelf = shelfOf(data.path);
  const snapshot = withShelf(shelf, () =>
    addSnapshot(shelf, files, 'manual', { dataDir: data.path, action: 'backup', name }),
  );
  for (const file of snapshot.files)
    if (!file.isGood) warn(`${file.name} is damaged, and was backed up as it is`);
  return { snapshot, files };
}

/** Gives nothing if there is nothing to keep, or if the last snapshot holds it all. */
export function snapshotBeforeLaunch(data: DataFolder, warn: Warn): Snapshot | undefined {
  const files = readUsersFolder(data, warn);
  const shelf = shelfOf(data.path);
  const last = snapshotsOn(shelf).next().value;
  if (files.size === 0 || (last && holdsExactly(last, files))) return undefined;
  refuseStoreInUsers(data.path);
  return withShelf(shelf, () => {
    const snapshot = addSnapshot(shelf, files, 'launch', { dataDir: data.path, action: 'launch' });
    const launches = listShelf(shelf).filter(({ kind }) => kind === 'launch');
    if (launches.length % PRUNE_EVERY === 0) bestEffort(() => pruneShelf(shelf));
    return snapshot;
  });
}
