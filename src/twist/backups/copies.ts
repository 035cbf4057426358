// All that the store has of one file: its own backups, and its copies in snapshots.
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isSameName } from '../../names.js';
import { readFacts } from '../format/file-facts.js';
import { type Backup, findBackupById, listBackups, readBackup } from './backups.js';
import { compareTimes, copiesInSnapshots, findSnapshotById } from './find-snapshot.js';
import { historiesAt } from './history.js';
import { contentPath } from './shelf.js';

/** `twin` is the same file inside the VirtualStore, or outside it. */
interface Place {
  file: string;
  twin?: string;
}

/** Newest first. A copy in a snapshot goes by that snapshot's id and name. */
export function listCopies({ file, twin }: Place): Backup[] {
  const inSnapshots = copiesInSnapshots(twin ? [file, twin] : [file]).map(
    ({ snapshot: { id, name = null, kind, time, action, shelf }, copy: { sha256 } }): Backup => ({
      ...{ id, name, time, action, file, sha256, changes: [] },
      kind: kind === 'manual' ? kind : 'original',
      path: contentPath(shelf, sha256),
    }),
  );
  // Each list is in its true order, which a clock that was set back must not undo.
  const [own, merged] = [listBackups(historiesAt(file, twin)), [] as Backup[]];
  while (own.length > 0 && inSnapshots.length > 0)
    merged.push((compareTimes(own[0], inSnapshots[0]) >= 0 ? own : inSnapshots).shift()!);
  return [...merged, ...own, ...inSnapshots];
}

export const LATEST = 'latest';

/** The newest copy with that id or name. `latest` is the newest good one. An id may be another file's. */
export function findCopy(place: Place, wanted: string): Backup {
  const copies = listCopies(place);
  const found =
    copies.find(({ id, name }) => isSameName(id, wanted) || isSameName(name ?? id, wanted)) ??
    (isSameName(wanted, LATEST) ? (copies.find(isGoodCopy) ?? copies.at(0)) : findBackupById(wanted));
  if (found) return found;
  const names = [...new Set(copies.flatMap(({ name }) => name ?? []))];
  throw new GemtoolError('not-found', `no backup "${wanted}" of ${place.file}`, {
    details: names.length > 0 ? [`its named backups: ${names.join(', ')}`] : [],
    hint: findSnapshotById(wanted)
      ? `that snapshot lacks this file; for all of it: gemtool save restore --all --backup ${wanted}`
      : 'gemtool save backups --all',
  });
}

/** It is what was stored, and it reads to its end. */
export function isGoodCopy(backup: Backup): boolean {
  try {
    return readFacts(path.basename(backup.file ?? ''), readBackup(backup)).isGood;
  } catch (error) {
    if (error instanceof GemtoolError && error.code !== 'denied') return false;
    throw error;
  }
}
