import path from 'node:path';
import { joinAnyCase } from '../../files/probe.js';
import { isSameName } from '../../names.js';
import { dataFolderOf } from '../install/data-folder.js';
import { BACKUP_ID, backupId } from './numbers.js';
import {
  allShelves,
  listShelf,
  type Shelf,
  shelfOf,
  type Snapshot,
  snapshotsOn,
  type StoredFile,
} from './shelf.js';
import { requireKnownStore } from './store.js';

/** Newest first. */
export function listSnapshots(shelves: readonly Shelf[] = allShelves()): Snapshot[] {
  requireKnownStore();
  const snapshots = shelves.flatMap((shelf) => [...snapshotsOn(shelf)]);
  return shelves.length > 1 ? snapshots.sort((one, other) => compareTimes(other, one)) : snapshots;
}

export function findSnapshotById(id: string): Snapshot | undefined {
  if (!BACKUP_ID.test(id)) return undefined;
  return allShelves()
    .flatMap((shelf) => [
      ...snapshotsOn(
        shelf,
        listShelf(shelf).filter((entry) => isSameName(backupId(shelf, entry), id)),
      ),
    ])
    .at(0);
}

export function compareTimes(one: { time: string }, other: { time: string }): number {
  return one.time < other.time ? -1 : Number(one.time > other.time);
}

/** The path of every file in any snapshot. */
export function filesInSnapshots(): string[] {
  return allShelves().flatMap((shelf) => {
    const snapshots = [...snapshotsOn(shelf)];
    const names = new Set(snapshots.flatMap(({ files }) => files.map(({ name }) => name)));
    return [...names].map((name) => pathIn(snapshots[0], name));
  });
}

export function pathIn({ dataDir }: Snapshot, name: string): string {
  return joinAnyCase(dataDir, 'users', ...name.split('/'));
}

/** The copies of one file, newest first. It may go by a second path, in the VirtualStore. */
export function copiesInSnapshots(places: readonly string[]): { snapshot: Snapshot; copy: StoredFile }[] {
  return places.flatMap((file) => {
    const dataFolder = dataFolderOf(file);
    if (dataFolder === undefined) return [];
    const wanted = nameInUsers(dataFolder, file);
    return [...snapshotsOn(shelfOf(dataFolder))].flatMap((snapshot) => {
      const copy = snapshot.files.find(({ name }) => isSameName(name, wanted));
      return copy ? [{ snapshot, copy }] : [];
    });
  });
}

/** Such as "Ann/profile.dat". */
export function nameInUsers(dataFolder: string, file: string): string {
  return path.relative(dataFolder, file).split(path.sep).slice(1).join('/');
}
