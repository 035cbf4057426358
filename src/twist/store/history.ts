// The game deletes a player's whole folder when its profile fails to load,
// so backups never live beside the save.
import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { GemtoolError } from '../../errors.js';
import { readVariable, resolveTypedPath } from '../install/environment.js';
import { isFile, isSamePath, listNames } from '../install/files.js';
import { explainFileError, retryWhileLocked } from './file-errors.js';
import { withLock } from './lock.js';
import { followLinks } from './places.js';
import { digest, discard, scratchPath, writeDurably } from './scratch.js';

/** One file's backups. They share a folder in the store, named after the file's real path. */
export interface History {
  key: string;
  folder: string;
  /** The file's real path, then the other paths that led to it. They find it again once a link is gone. */
  paths: string[];
}

export function storeFolder(): string {
  const home = readVariable('GEMTOOL_HOME');
  return path.join(home ? resolveTypedPath(home) : envPaths('gemtool', { suffix: '' }).data, 'backups');
}

/** A file's history, which may have nothing in it yet. */
export function historyOf(file: string): History {
  const real = followLinks(file);
  const key = digest(process.platform === 'linux' ? real : real.toLowerCase()).slice(0, KEY_LENGTH);
  const known = readHistory(key);
  return { ...known, paths: [...new Set([real, ...known.paths, file])] };
}

export function allHistories(): History[] {
  return listNames(storeFolder())
    .filter((name) => name.length === KEY_LENGTH)
    .map(readHistory)
    .filter(({ paths }) => paths.length > 0);
}

/** A file's own history, and those of other files that have been in its place. */
export function historiesAt(file: string, twin = file): History[] {
  const own = historyOf(file);
  const wasHere = (other: string): boolean => isSamePath(other, file) || isSamePath(other, twin);
  return [own, ...allHistories().filter(({ key, paths }) => key !== own.key && paths.some(wasHere))];
}

/** Runs `act` as the only writer of a history. */
export function withHistory<Result>(history: History, act: () => Result): Result {
  requireKnownStore();
  storing(() => mkdirSync(history.folder, { recursive: true }));
  return withLock(history.folder, 'history', act);
}

/** Records the store's version and whose history this is, where that has not been done. */
export function introduce({ key, folder, paths }: History): void {
  const marker = path.join(storeFolder(), 'store.json');
  if (!isFile(marker)) putJson(folder, marker, { version: STORE_VERSION });
  if (readHistory(key).paths.join() !== paths.join())
    putJson(folder, path.join(folder, 'file.json'), { paths });
}

export function requireKnownStore(): void {
  const version = readJson(path.join(storeFolder(), 'store.json'))?.version ?? STORE_VERSION;
  if (version === STORE_VERSION) return;
  throw new GemtoolError('unsupported', `the backups in ${storeFolder()} were stored by a newer gemtool`, {
    details: [`their version is ${JSON.stringify(version)}, and this gemtool reads ${STORE_VERSION}`],
    hint: 'a newer gemtool, or another folder in GEMTOOL_HOME',
  });
}

export function putJson(folder: string, file: string, value: unknown): void {
  put(folder, file, Buffer.from(`${JSON.stringify(value, null, 2)}\n`));
}

/** Adds a file to the store, whole or not at all, by way of the locked `folder`. */
export function put(folder: string, file: string, bytes: Uint8Array): void {
  const staged = scratchPath(folder, 'tmp');
  try {
    storing(() => {
      writeDurably(staged, bytes);
      retryWhileLocked(() => renameSync(staged, file));
    });
  } finally {
    discard(staged);
  }
}

/** A lost or damaged note must not keep anyone from the backups themselves. */
export function readJson(file: string): Record<string, unknown> | undefined {
  try {
    return { ...(JSON.parse(readFileSync(file, 'utf8')) as object) };
  } catch {
    return undefined;
  }
}

const STORE_VERSION = 1;
const KEY_LENGTH = 16;

function readHistory(key: string): History {
  const folder = path.join(storeFolder(), key);
  const paths: unknown = readJson(path.join(folder, 'file.json'))?.paths;
  return { key, folder, paths: Array.isArray(paths) ? paths.filter((one) => typeof one === 'string') : [] };
}

function storing(act: () => void): void {
  try {
    act();
  } catch (error) {
    const { code, message, hint } = explainFileError(error, 'keep a backup in', storeFolder());
    throw new GemtoolError(code, message, {
      details: ['Nothing is written without a backup. GEMTOOL_HOME moves the folder that holds them.'],
      hint,
      cause: error,
    });
  }
}
