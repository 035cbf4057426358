// Each entry of a history is a note, 12.json, and the file as it was before, such as 12.original.dat.
import path from 'node:path';
import { digest } from '../../files/digest.js';
import { claimName, flushFolder } from '../../files/durable.js';
import { handOver } from '../../files/owner.js';
import { readFolder } from '../../files/read-file.js';
import { discard } from '../../files/scratch.js';
import { type History, introduce } from './history.js';
import { nextNumber } from './numbers.js';
import { put, putJson, readJson, storing } from './store.js';

/** `manual`: asked for. `original`: a file that we did not write. `step`: the result of our own last write. */
export type BackupKind = 'manual' | 'original' | 'step';

export interface JournalEntry {
  number: number;
  /** Absent where there was no file to back up. It is in the file's name so that pruning reads no notes. */
  kind?: BackupKind;
}

export interface Note {
  time: string;
  /** The real path, in case file.json is lost. Older notes lack it. */
  file?: string;
  /** The command: `backup` or `watch` for a plain copy, or else the one that went on to write. */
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
export function listEntries({ folder }: History): JournalEntry[] {
  const entries = new Map<number, JournalEntry>();
  for (const name of readFolder(folder)) {
    const match = /^(\d+)\.(?:json|(manual|original|step)\.dat)$/.exec(name);
    const [number, kind] = [Number(match?.[1]), match?.[2] as BackupKind | undefined];
    if (match && (kind || !entries.has(number))) entries.set(number, { number, kind });
  }
  return [...entries.values()].sort((a, b) => a.number - b.number);
}

export function readNote(history: History, entry: JournalEntry): Note | undefined {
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
): JournalEntry {
  const entries = listEntries(history);
  const note: Note = {
    time: new Date().toISOString(),
    file: history.paths[0],
    ...facts,
    before: hashOf(before),
    after: hashOf(after),
  };
  const kind = before && kindOf(history, entries, note);
  introduce(history);
  const entry = { number: claimNumber(history, nextNumber(history.folder)), kind };
  try {
    putJson(history.folder, notePath(history, entry), note);
    if (before) put(history.folder, backupPath(history, entry), before);
  } catch (error) {
    removeEntry(history, entry);
    throw error;
  }
  flushFolder(history.folder);
  return entry;
}

/** A number is ours only if we made its note, so even a writer that has lost its lock harms no other's entry. */
function claimNumber(history: History, first: number): number {
  let number = first;
  while (!storing(() => claimName(notePath(history, { number })))) number++;
  handOver(notePath(history, { number }));
  return number;
}

/** Drops old steps. A manual backup stays for good, and so does every file that the game wrote. */
export function prune(history: History): void {
  const writes = listEntries(history).filter(({ kind }) => kind !== 'manual');
  for (const entry of writes.slice(0, -STEPS_KEPT)) if (entry.kind === 'step') removeEntry(history, entry);
}

export function removeEntry(history: History, entry: JournalEntry): void {
  // The note goes last, since it holds the number.
  discard(backupPath(history, entry));
  discard(notePath(history, entry));
}

export function backupPath({ folder }: History, { number, kind }: JournalEntry): string {
  return path.join(folder, `${number}.${kind}.dat`);
}

export function hashOf(bytes: Uint8Array | undefined): string | null {
  return bytes ? digest(bytes) : null;
}

function notePath({ folder }: History, { number }: JournalEntry): string {
  return path.join(folder, `${number}.json`);
}

function kindOf(history: History, entries: JournalEntry[], note: Note): BackupKind {
  if (note.action === 'backup') return 'manual';
  const lastWrite = entries.findLast(({ kind }) => kind !== 'manual');
  return lastWrite && readNote(history, lastWrite)?.after === note.before ? 'step' : 'original';
}
