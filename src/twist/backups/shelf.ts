// A shelf holds one data folder's snapshots. Each is a list of files, such as 12.launch.json, and each content
// lies once in files/, under its SHA-256.
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { withLock } from '../../files/lock.js';
import { makeFolders } from '../../files/owner.js';
import { followLinks } from '../../files/paths.js';
import { readFolder } from '../../files/read-file.js';
import type { FileFacts } from '../format/file-facts.js';
import { isPlainName } from '../format/users-files.js';
import { KEY, keyOf } from './history.js';
import { backupId } from './numbers.js';
import { readJson, requireKnownStore, storeFolder, storing } from './store.js';

export interface Shelf {
  key: string;
  folder: string;
}

/** `manual`: asked for. `launch`: taken as the game started. `safety`: from before a restore, or its undo. */
export type SnapshotKind = 'manual' | 'launch' | 'safety';

export interface ShelfEntry {
  number: number;
  /** It is in the file's name, so that pruning and undoing read few of them. */
  kind: SnapshotKind;
}

export interface StoredFile extends FileFacts {
  name: string;
  sha256: string;
}

export interface Manifest {
  version: typeof SNAPSHOT_VERSION;
  time: string;
  dataDir: string;
  action: string;
  name?: string;
  /** The names in users.dat. */
  listed: string[];
  files: StoredFile[];
  /** For a restore: the SHA-256 of each file that it went on to write, and whose they were. */
  writes?: Record<string, string>;
  player?: string;
}

export interface Snapshot extends Manifest, ShelfEntry {
  id: string;
  shelf: Shelf;
}

export const SNAPSHOT_VERSION = 1;

export function shelfOf(dataFolder: string): Shelf {
  return shelfWith(keyOf(followLinks(dataFolder)));
}

export function allShelves(): Shelf[] {
  return readFolder(shelvesFolder())
    .filter((name) => KEY.test(name))
    .map(shelfWith);
}

/** Runs `act` as the only writer of a shelf. */
export function withShelf<Result>(shelf: Shelf, act: () => Result): Result {
  requireKnownStore();
  storing(() => makeFolders(contentsFolder(shelf)));
  return withLock(shelf.folder, 'shelf', act);
}

/** Newest first. */
export function listShelf({ folder }: Shelf): ShelfEntry[] {
  return readFolder(folder)
    .flatMap((name) => {
      const [, number, kind] = /^(\d+)\.(manual|launch|safety)\.json$/.exec(name) ?? [];
      return number ? [{ number: Number(number), kind: kind as SnapshotKind }] : [];
    })
    .sort((one, other) => other.number - one.number);
}

/** Newest first, and read only as far as they are asked for. One that is damaged is passed over. */
export function* snapshotsOn(shelf: Shelf, entries = listShelf(shelf)): Generator<Snapshot, undefined> {
  for (const entry of entries) {
    const manifest = readJson(manifestPath(shelf, entry));
    if (Number(manifest?.version) > SNAPSHOT_VERSION) throw explainNewer(shelf);
    if (isManifest(manifest)) yield { ...manifest, ...entry, id: backupId(shelf, entry), shelf };
  }
}

export function manifestPath({ folder }: Shelf, { number, kind }: ShelfEntry): string {
  return path.join(folder, `${number}.${kind}.json`);
}

export function contentsFolder({ folder }: Shelf): string {
  return path.join(folder, 'files');
}

export function contentPath(shelf: Shelf, sha256: string): string {
  return path.join(contentsFolder(shelf), `${sha256}.dat`);
}

function shelvesFolder(): string {
  return path.join(storeFolder(), 'snapshots');
}

function shelfWith(key: string): Shelf {
  return { key, folder: path.join(shelvesFolder(), key) };
}

function isManifest(value: unknown): value is Manifest {
  const { time, dataDir, action, name = '', listed, files, writes } = (value ?? {}) as Partial<Manifest>;
  const isStoredFile = (file: Partial<StoredFile> | null): boolean =>
    typeof file?.name === 'string' && isPlainName(file.name) && /^[\da-f]{64}$/.test(file.sha256 ?? '');
  return (
    Array.isArray(listed) &&
    [time, dataDir, action, name, ...listed].every((text) => typeof text === 'string') &&
    Array.isArray(files) &&
    files.every(isStoredFile) &&
    Object.keys(writes ?? {}).every(isPlainName)
  );
}

function explainNewer({ folder }: Shelf): GemtoolError {
  return new GemtoolError('unsupported', `a snapshot in ${folder} was stored by a newer gemtool`, {
    hint: 'a newer gemtool, or another folder in GEMTOOL_HOME',
  });
}
