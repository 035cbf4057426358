import { statSync } from 'node:fs';
import { GemtoolError } from '../../errors.js';
import { isSameName } from '../format/users.js';
import { allHistories, type History, historyOf, requireKnownStore, withHistory } from './history.js';
import {
  addEntry,
  backupId,
  type BackupKind,
  backupPath,
  type Entry,
  hashOf,
  listEntries,
  readNote,
} from './journal.js';
import { readSmallFile } from './read-file.js';

export interface Backup {
  id: string;
  name: string | null;
  kind: BackupKind;
  time: string;
  /** The command that took it, and what that went on to change. */
  action: string | null;
  changes: string[];
  /** The file that it is a copy of, and where the copy lies. */
  file: string;
  path: string;
  sha256: string | null;
}

export const BACKUP_ID = /^[\da-f]{6}-\d+$/i;

/** Takes a backup that is never pruned. */
export function takeBackup(file: string, name: string | undefined): Backup {
  const history = historyOf(file);
  return withHistory(history, () => {
    const bytes = readSmallFile(file);
    const entry = addEntry(history, { before: bytes, after: bytes }, { action: 'backup', name, changes: [] });
    return describeEntry(history, entry)[0];
  });
}

/** Newest first, within each history. */
export function listBackups(histories: readonly History[]): Backup[] {
  requireKnownStore();
  return histories.flatMap((history) =>
    listEntries(history)
      .reverse()
      .flatMap((entry) => describeEntry(history, entry)),
  );
}

/** Finds a backup by its id, among those of all saves. */
export function findBackupById(id: string): Backup | undefined {
  if (!BACKUP_ID.test(id)) return undefined;
  const wanted = id.toLowerCase();
  const histories = allHistories().filter(({ key }) => key.startsWith(wanted.split('-')[0]));
  return listBackups(histories).find((backup) => backup.id === wanted);
}

/** Finds the newest of a save's backups with that id or name. */
export function findBackup(histories: readonly History[], wanted: string): Backup {
  const backups = listBackups(histories);
  const backup =
    backups.find(({ id, name }) => isSameName(id, wanted) || isSameName(name ?? id, wanted)) ??
    findBackupById(wanted);
  if (backup) return backup;
  const names = [...new Set(backups.flatMap(({ name }) => name ?? []))];
  throw new GemtoolError('not-found', `no backup "${wanted}" of ${histories[0].paths[0]}`, {
    details: names.length > 0 ? [`its named backups: ${names.join(', ')}`] : [],
    hint: 'gemtool save backups --all',
  });
}

export function readBackup({ id, path, sha256 }: Backup): Uint8Array {
  const bytes = readSmallFile(path);
  if (sha256 === null || hashOf(bytes) === sha256) return bytes;
  throw new GemtoolError('damaged', `backup ${id} is no longer the file that was stored`, {
    details: [`it lies in ${path}`],
    hint: 'another one from "gemtool save backups"',
  });
}

/** Gives nothing for an entry that holds no backup. */
export function describeEntry(history: History, entry: Entry): Backup[] {
  if (!entry.kind) return [];
  const note = readNote(history, entry);
  const path = backupPath(history, entry);
  const time = note?.time ?? statSync(path, { throwIfNoEntry: false })?.mtime.toISOString();
  // Another writer has just pruned it.
  if (time === undefined) return [];
  return [
    {
      id: backupId(history, entry),
      name: note?.name ?? null,
      kind: entry.kind,
      time,
      action: note?.action ?? null,
      changes: note?.changes ?? [],
      file: history.paths[0],
      path,
      sha256: note?.before ?? null,
    },
  ];
}
