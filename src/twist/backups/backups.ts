import { sameBytes } from '../../bytes.js';
import { GemtoolError } from '../../errors.js';
import { requireKnownStore } from './store.js';
import { allHistories, type History, historyOf, withHistory } from './history.js';
import {
  addEntry,
  type BackupKind,
  backupPath,
  type JournalEntry,
  hashOf,
  listEntries,
  readNote,
} from './journal.js';
import { BACKUP_ID, backupId } from './numbers.js';
import { readSmallFile, readSmallFileIfThere, statIfThere } from '../../files/read-file.js';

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

/** Keeps a version that the game wrote. Gives nothing if that is the file's newest backup already. */
export function keepVersion(file: string, bytes: Uint8Array): Backup | undefined {
  const history = historyOf(file);
  return withHistory(history, () => {
    const newest = listEntries(history).at(-1);
    if (newest?.kind && sameBytes(readSmallFileIfThere(backupPath(history, newest)), bytes)) return undefined;
    const entry = addEntry(history, { before: bytes, after: bytes }, { action: 'watch', changes: [] });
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

export function readBackup({ id, path, sha256 }: Backup): Uint8Array {
  const bytes = readSmallFile(path);
  if (sha256 === null || hashOf(bytes) === sha256) return bytes;
  throw new GemtoolError('damaged', `backup ${id} is no longer the file that was stored`, {
    details: [`it lies in ${path}`],
    hint: 'another one from "gemtool save backups"',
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
