import { GemtoolError } from '../../errors.js';
import { isSameName } from '../../names.js';
import { requireKnownStore } from './store.js';
import { allHistories, type History, historyOf, withHistory } from './history.js';
import {
  addEntry,
  backupId,
  type BackupKind,
  backupPath,
  type JournalEntry,
  hashOf,
  listEntries,
  readNote,
} from './journal.js';
import { readSmallFile, statIfThere } from '../../files/read-file.js';

export interface Backup {
  id: string;
  name: string | null;
  kind: BackupKind;
  time: string;
  /** The command that took it, and what that went on to change. */
  action: string | null;
  changes: string[];
  /** The file that it is a copy of, unless the store has lost that, and where the copy lies. */
  file: string | null;
  path: string;
  sha256: string | null;
}

const BACKUP_ID = /^[\da-f]{6}-\d+$/i;

export function checkBackupName(text: string): string {
  const name = text.trim();
  if (name !== '' && !BACKUP_ID.test(name)) return name;
  throw new GemtoolError(
    'usage',
    `--name ${name === '' ? 'is empty' : `"${name}" would pass for a backup's id`}`,
    {
      hint: '--name before-boss',
    },
  );
}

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
export function findBackupById(id: string, among?: readonly History[]): Backup | undefined {
  if (!BACKUP_ID.test(id)) return undefined;
  const wanted = id.toLowerCase();
  const histories = (among ?? allHistories()).filter(({ key }) => key.startsWith(wanted.split('-')[0]));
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

/** The newest backup that is whole, and that `accepts` takes. */
export function findSoundBackup(
  histories: readonly History[],
  accepts: (bytes: Uint8Array) => boolean,
): Backup | undefined {
  return listBackups(histories).find(({ path, sha256 }) => {
    const bytes = readSmallFile(path);
    return (sha256 === null || hashOf(bytes) === sha256) && accepts(bytes);
  });
}

/** Gives nothing for an entry that holds no backup. */
export function describeEntry(history: History, entry: JournalEntry): Backup[] {
  if (!entry.kind) return [];
  const note = readNote(history, entry);
  const path = backupPath(history, entry);
  const time = note?.time ?? statIfThere(path)?.mtime.toISOString();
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
      file: history.paths.at(0) ?? null,
      path,
      sha256: note?.before ?? null,
    },
  ];
}
