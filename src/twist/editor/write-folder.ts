// How gemtool changes several files of `users` at once.
import { rmdirSync } from 'node:fs';
import path from 'node:path';
import { sameBytes } from '../../bytes.js';
import { explainFileError } from '../../files/file-errors.js';
import { withLock } from '../../files/lock.js';
import { isElevated, makeFolders } from '../../files/owner.js';
import { followLinks, isInside } from '../../files/paths.js';
import { nearestExisting } from '../../files/probe.js';
import { readSmallFileIfThere } from '../../files/read-file.js';
import { explainChanged, requireWritable, stage, swapIn } from '../../files/replace.js';
import { bestEffort, discard, scratchPath } from '../../files/scratch.js';
import { isSameName } from '../../names.js';
import { type Shelf, shelfOf, type Snapshot, withShelf } from '../backups/shelf.js';
import { type FileFacts, readFacts } from '../format/file-facts.js';
import { PROFILE_FILE, USERS_FILE } from '../format/player-files.js';
import { baseName, type UsersFiles } from '../format/users-files.js';
import { dataFolderOf } from '../install/data-folder.js';
import type { DataFolder } from '../install/resolve.js';
import { requireGameClosed } from '../install/running.js';
import { pathOfFile, readUsersFolder } from '../players/users-folder.js';
import { refuseStoredFile, refuseStoreInUsers, requirePlainFile } from './guards.js';
import { ELEVATED } from './write.js';

export interface FolderPlan {
  /** By name in `users`. Undefined removes the file. */
  writes: ReadonlyMap<string, Uint8Array | undefined>;
  warnings: string[];
}

export interface FolderWrite<Plan extends FolderPlan> {
  /** It runs twice, since the folder is read again under the lock. */
  plan: (current: UsersFiles) => Plan;
  /** Stores the folder as it is, before the first write. */
  keep: (shelf: Shelf, current: UsersFiles, plan: Plan) => Snapshot;
  finish?: () => void;
  /** It takes players off the list, so the list goes first and their profiles last. */
  isRetreat?: boolean;
}

export interface FolderReport<Plan extends FolderPlan = FolderPlan> {
  data: DataFolder;
  plan: Plan;
  /** A side is null where there is no file. */
  changes: {
    name: string;
    change: 'add' | 'replace' | 'remove';
    before: FileFacts | null;
    after: FileFacts | null;
  }[];
  dryRun: boolean;
  /** The id of the snapshot of what was there, or null if nothing was written. */
  snapshot: string | null;
  warnings: string[];
}

/**
 * Each file is replaced in one step, and in an order that is safe to stop at any point: the game deletes the
 * folder of a listed player who has no good profile, so a profile comes before its saves, and users.dat last.
 */
export async function writeFolder<Plan extends FolderPlan>(
  data: DataFolder,
  change: FolderWrite<Plan>,
  { dryRun = false }: { dryRun?: boolean },
): Promise<FolderReport<Plan>> {
  const look = (): FolderReport<Plan> & { current: UsersFiles } => {
    const warnings: string[] = [];
    const current = readUsersFolder(data, (message) => warnings.push(message));
    const plan = change.plan(current);
    const factsOf = (name: string, bytes?: Uint8Array): FileFacts | null =>
      bytes ? readFacts(baseName(name), bytes) : null;
    const changes: FolderReport['changes'] = [...plan.writes].map(([name, bytes]) => ({
      name,
      change: !current.has(name) ? 'add' : bytes ? 'replace' : 'remove',
      before: factsOf(name, current.get(name)),
      after: factsOf(name, bytes),
    }));
    return {
      data,
      plan,
      changes,
      dryRun,
      snapshot: null,
      warnings: [...warnings, ...plan.warnings],
      current,
    };
  };
  // A rehearsal, so that bad input and a dry run leave no trace.
  const rehearsed = look();
  if (dryRun || rehearsed.changes.length === 0) return rehearsed;
  refuseStoreInUsers(data.path);
  const [elevated] = await Promise.all([isElevated(), requireGameClosed(data.path)]);
  for (const name of rehearsed.plan.writes.keys()) explaining(pathOfFile(data, name), data, checkPlace);

  const shelf = shelfOf(data.path);
  const home = data.overlay ?? data.path;
  explaining(home, data, makeFolders);
  const commit = (): FolderReport<Plan> => {
    const { current, ...report } = look();
    if (report.changes.length === 0) return report;
    const { id } = change.keep(shelf, current, report.plan);
    const writes = [...report.plan.writes].sort(([one], [other]) => turnOf(one) - turnOf(other));
    for (const [name, bytes] of change.isRetreat ? writes.reverse() : writes)
      explaining(pathOfFile(data, name), data, (file) => replace(file, bytes, current.get(name), home));
    change.finish?.();
    return { ...report, snapshot: id, warnings: [...report.warnings, ...(elevated ? [ELEVATED] : [])] };
  };
  return withShelf(shelf, () => withLock(home, 'users', commit));
}

function turnOf(name: string): number {
  if (isSameName(name, USERS_FILE)) return 2;
  return isSameName(baseName(name), PROFILE_FILE) ? 0 : 1;
}

function checkPlace(file: string): void {
  requirePlainFile(file);
  refuseStoredFile(followLinks(file), 'another data folder');
  requireWritable(file);
}

function replace(
  place: string,
  bytes: Uint8Array | undefined,
  expected: Uint8Array | undefined,
  home: string,
): void {
  const file = followLinks(place);
  // Scratch files stay out of the game's folders, but on the drive of the file.
  const staged = scratchPath(
    isInside(home, file) ? home : (dataFolderOf(file) ?? nearestExisting(path.dirname(file))),
    'tmp',
  );
  try {
    if (bytes) stage(staged, bytes, file);
    swapIn(bytes && staged, file, expected);
  } finally {
    discard(staged);
  }
  if (!sameBytes(readSmallFileIfThere(file), bytes)) throw explainChanged(file);
  // It fails unless the folder is now empty.
  if (!bytes) bestEffort(() => rmdirSync(path.dirname(file)));
}

function explaining(file: string, data: DataFolder, act: (file: string) => void): void {
  try {
    act(file);
  } catch (error) {
    throw explainFileError(error, 'write', file, data.path);
  }
}
