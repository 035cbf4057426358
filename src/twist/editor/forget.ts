import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { exists } from '../../files/probe.js';
import { readSmallFileIfThere } from '../../files/read-file.js';
import { isSameName } from '../../names.js';
import { type Backup, listBackups } from '../backups/backups.js';
import { isGoodCopy, listCopies } from '../backups/copies.js';
import { listSnapshots, pathIn } from '../backups/find-snapshot.js';
import { allHistories, withHistory } from '../backups/history.js';
import { removeEntry } from '../backups/journal.js';
import { retireNumber } from '../backups/numbers.js';
import { removeSnapshots } from '../backups/prune-snapshots.js';
import { type Snapshot, withShelf } from '../backups/shelf.js';
import { readFacts } from '../format/file-facts.js';

export interface Doomed {
  id: string;
  name: string | null;
  time: string;
  /** The file or the data folder that it is a copy of. */
  of: string | null;
  isSnapshot: boolean;
}

/** Deletes one backup or snapshot for good. */
export function forget(wanted: string, { force, dryRun }: { force?: boolean; dryRun?: boolean }): Doomed {
  const fitting = [...listBackups(allHistories()), ...listSnapshots()].filter(
    ({ id, name }) => isSameName(id, wanted) || isSameName(name ?? id, wanted),
  );
  if (fitting.length !== 1) throw explainNoOne(wanted, fitting);
  const [found] = fitting;
  const isSnapshot = 'shelf' in found;
  const files = isSnapshot
    ? found.files.map(({ name }) => pathIn(found, name))
    : found.file
      ? [found.file]
      : [];
  const last = force ? undefined : files.find((file) => isLastGoodCopy(found.id, file));
  if (last !== undefined) {
    throw new GemtoolError('unsafe', `${found.id} holds the last good copy of ${last}`, {
      hint: 'restore that first, or add --force to lose it for good',
    });
  }
  if (!dryRun) {
    if (isSnapshot) removeSnapshot(found);
    else removeBackup(found);
  }
  return {
    id: found.id,
    name: found.name ?? null,
    time: found.time,
    of: isSnapshot ? found.dataDir : found.file,
    isSnapshot,
  };
}

function isLastGoodCopy(id: string, file: string): boolean {
  const bytes = readSmallFileIfThere(file);
  if (bytes && readFacts(path.basename(file), bytes).isGood) return false;
  const copies = listCopies({ file });
  return (
    copies.some((copy) => copy.id === id && isGoodCopy(copy)) &&
    !copies.some((copy) => copy.id !== id && isGoodCopy(copy))
  );
}

function removeSnapshot(snapshot: Snapshot): void {
  withShelf(snapshot.shelf, () => {
    retireNumber(snapshot.shelf.folder, snapshot.number);
    removeSnapshots(snapshot.shelf, [snapshot]);
  });
}

function removeBackup({ id, kind, path: copy }: Backup): void {
  const history = allHistories().find(({ folder }) => folder === path.dirname(copy))!;
  const number = Number(id.split('-')[1]);
  withHistory(history, () => {
    retireNumber(history.folder, number);
    removeEntry(history, { number, kind });
  });
  if (exists(copy))
    throw new GemtoolError('busy', `${copy} could not be deleted`, {
      hint: 'close what holds it, then run it again',
    });
}

function explainNoOne(wanted: string, fitting: { id: string }[]): GemtoolError {
  return fitting.length === 0
    ? new GemtoolError('not-found', `there is no backup or snapshot "${wanted}"`, {
        hint: 'gemtool save backups --all',
      })
    : new GemtoolError('ambiguous', `more than one backup is named "${wanted}"`, {
        details: [fitting.map(({ id }) => id).join(', ')],
        hint: `the id of one, such as ${fitting[0].id}`,
      });
}
