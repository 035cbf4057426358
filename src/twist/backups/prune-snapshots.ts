import { rmSync } from 'node:fs';
import path from 'node:path';
import { readFolder } from '../../files/read-file.js';
import { discard } from '../../files/scratch.js';
import { contentsFolder, listShelf, manifestPath, type Shelf, type Snapshot, snapshotsOn } from './shelf.js';
import { storing } from './store.js';

/** How many of the newest `launch` snapshots are always kept. */
const LAUNCHES_KEPT = 100;
/** Pruning reads every snapshot's list, so only one launch in this many pays for it. */
export const PRUNE_EVERY = 20;

/** Drops old `launch` snapshots, but never one that holds the newest good copy of a file. */
export function pruneShelf(shelf: Shelf): void {
  const launches = listShelf(shelf).filter(({ kind }) => kind === 'launch');
  const newestDue = launches.at(LAUNCHES_KEPT)?.number;
  if (newestDue === undefined) return;
  const covered = new Set<string>();
  const due = [...snapshotsOn(shelf)].filter(({ kind, number, files }) => {
    const before = covered.size;
    for (const { name, isGood } of files) if (isGood) covered.add(name.toLowerCase());
    return kind === 'launch' && number <= newestDue && covered.size === before;
  });
  removeSnapshots(shelf, due);
}

/** Under the shelf's lock. A content goes with the last snapshot that lists it. */
export function removeSnapshots(shelf: Shelf, snapshots: readonly Snapshot[]): void {
  for (const snapshot of snapshots) storing(() => rmSync(manifestPath(shelf, snapshot), { force: true }));
  const left = [...snapshotsOn(shelf)];
  // A list that does not read may name any content.
  if (left.length < listShelf(shelf).length) return;
  const used = new Set(left.flatMap(({ files }) => files.map(({ sha256 }) => `${sha256}.dat`)));
  for (const name of readFolder(contentsFolder(shelf)))
    if (!used.has(name)) discard(path.join(contentsFolder(shelf), name));
}
