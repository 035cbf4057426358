// Each entry of a history is a note, 12.json, and the file as it was before, such as 12.original.dat.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { systemCode } from '../../errors.js';
import { explainFileError } from './file-errors.js';
import { type History, introduce, put, putJson, readJson } from './history.js';
import { digest, discard, flushFolder } from './scratch.js';

/** `manual`: asked for. `original`: a file that we did not write. `step`: the result of our own last write. */
export type BackupKind = 'manual' | 'original' | 'step';

export interface Entry {
  number: number;
  /** Absent where there was no file to back up. It is in the file's name so that pruning reads no notes. */
  kind?: BackupKind;
}

export interface Note {
  time: string;
  /** The command: `backup` for a manual one, or else the one that went on to write. */
  action: string;
  name?: string;
  changes: string[];
  /** SHA-256 of the file before and after, or null for no file. */
  before: string | null;
  after: string | null;
  /** For an undo, the entry that it took back. */
  undoes?: number;
}

/** How many of a file's newest entries keep their `step` backup. */
export const STEPS_KEPT = 100;

/** Oldest first. */
export function listEntries({ folder }: History): Entry[] {
  const entries = new Map<number, Entry>();
  for (const name of readFolder(folder)) {
    const match = /^(\d+)\.(?:json|(manual|original|step)\.dat)$/.exec(name);
    const [number, kind] = [Number(match?.[1]), match?.[2] as BackupKind | undefined];
    if (match && (kind || !entries.has(number))) entries.set(number, { number, kind });
  }
  return [...entries.values()].sort((a, b) => a.number - b.number);
}

export function readNote(history: History, entry: Entry): Note | undefined {
  const note = readJson(notePath(history, entry));
  const isSound =
    typeof note?.time === 'string' &&
    typeof note.action === 'string' &&
    typeof (note.name ?? '') === 'string' &&
    Array.isArray(note.changes) &&
    note.changes.every((change) => typeof change === 'string');
  return isSound ? (note as unknown as Note) : undefined;
}

/** Backs up `before`, under the history's lock. */
export function addEntry(
  history: History,
  { before, after }: { before?: Uint8Array; after?: Uint8Array },
  facts: Omit<Note, 'time' | 'before' | 'after'>,
): Entry {
  const entries = listEntries(history);
  const note: Note = {
    time: new Date().toISOString(),
    ...facts,
    before: hashOf(before),
    after: hashOf(after),
  };
  const entry = { number: (entries.at(-1)?.number ?? 0) + 1, kind: before && kindOf(history, entries, note) };
  try {
    introduce(history);
    putJson(history.folder, notePath(history, entry), note);
    if (before) put(history.folder, backupPath(history, entry), before);
  } catch (error) {
    removeEntry(history, entry);
    throw error;
  }
  flushFolder(history.folder);
  return entry;
}

/** Drops old steps. A manual backup stays for good, and so does every file that the game wrote. */
export function prune(history: History): void {
  const writes = listEntries(history).filter(({ kind }) => kind !== 'manual');
  for (const entry of writes.slice(0, -STEPS_KEPT)) if (entry.kind === 'step') removeEntry(history, entry);
}

export function removeEntry(history: History, entry: Entry): void {
  discard(notePath(history, entry));
  discard(backupPath(history, entry));
}

export function backupPath({ folder }: History, { number, kind }: Entry): string {
  return path.join(folder, `${number}.${kind}.dat`);
}

/** It starts with the history's key, so an id names one backup among those of all saves. */
export function backupId({ key }: History, { number }: Entry): string {
  return `${key.slice(0, 6)}-${number}`;
}

export function hashOf(bytes: Uint8Array | undefined): string | null {
  return bytes ? digest(bytes) : null;
}

function notePath({ folder }: History, { number }: Entry): string {
  return path.join(folder, `${number}.json`);
}

function kindOf(history: History, entries: Entry[], note: Note): BackupKind {
  if (note.action === 'backup') return 'manual';
  const lastWrite = entries.findLast(({ kind }) => kind !== 'manual');
  return lastWrite && readNote(history, lastWrite)?.after === note.before ? 'step' : 'original';
}

// A folder that cannot be read must not pass for an empty one, or its numbers would be used again.
function readFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (systemCode(error) === 'ENOENT' || systemCode(error) === 'ENOTDIR') return [];
    throw explainFileError(error, 'read the backups in', folder);
  }
}
