import path from 'node:path';
import { digest } from '../../files/digest.js';
import { withLock } from '../../files/lock.js';
import { makeFolders } from '../../files/owner.js';
import { followLinks, isSamePath } from '../../files/paths.js';
import { readFolder } from '../../files/read-file.js';
import { markStore, putJson, readJson, requireKnownStore, storeFolder, storing } from './store.js';

/** One file's backups. They share a folder in the store, named after the file's real path. */
export interface History {
  key: string;
  folder: string;
  /**
   * The file's real path, then the other paths that led to it. They find it again once a link is gone.
   * There are none if the store has lost them.
   */
  paths: string[];
}

/** A file's history, which may have nothing in it yet. */
export function historyOf(file: string): History {
  const real = followLinks(file);
  const known = readHistory(keyOf(real));
  return { ...known, paths: [...new Set([real, ...known.paths, file])] };
}

/** A history whose paths are lost gets them back if its file is among the `guesses`. */
export function allHistories(guesses: readonly string[] = []): History[] {
  const keys = readFolder(storeFolder()).filter((name) => KEY.test(name));
  return keys.map(readHistory).map((history) => {
    const file =
      history.paths.length === 0 && guesses.find((guess) => keyOf(followLinks(guess)) === history.key);
    return file ? historyOf(file) : history;
  });
}

/** A file's own history, and those of other files that have been in its place. */
export function historiesAt(file: string, twin = file): History[] {
  const own = historyOf(file);
  const wasHere = (other: string): boolean => isSamePath(other, file) || isSamePath(other, twin);
  return [own, ...allHistories([twin]).filter(({ key, paths }) => key !== own.key && paths.some(wasHere))];
}

/** Runs `act` as the only writer of a history. */
export function withHistory<Result>(history: History, act: () => Result): Result {
  requireKnownStore();
  storing(() => makeFolders(history.folder));
  return withLock(history.folder, 'history', act);
}

/** Records the store's version and whose history this is, where that has not been done. */
export function introduce({ folder, paths }: History): void {
  markStore(folder);
  if (readPaths(folder).join() !== paths.join()) putJson(folder, path.join(folder, PATHS_FILE), { paths });
}

const PATHS_FILE = 'file.json';
const KEY_LENGTH = 16;
export const KEY = /^[\da-f]{16}$/;

export function keyOf(real: string): string {
  return digest(process.platform === 'linux' ? real : real.toLowerCase()).slice(0, KEY_LENGTH);
}

function readHistory(key: string): History {
  const folder = path.join(storeFolder(), key);
  const paths = readPaths(folder);
  return { key, folder, paths: paths.length > 0 ? paths : findPathInNotes(folder) };
}

function readPaths(folder: string): string[] {
  const paths: unknown = readJson(path.join(folder, PATHS_FILE))?.paths;
  return Array.isArray(paths) ? paths.filter((one) => typeof one === 'string') : [];
}

function findPathInNotes(folder: string): string[] {
  for (const name of readFolder(folder)) {
    const file = /^\d+\.json$/.test(name) && readJson(path.join(folder, name))?.file;
    if (typeof file === 'string') return [file];
  }
  return [];
}
