import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { digest } from '../../files/digest.js';
import { claimName } from '../../files/durable.js';
import { exists } from '../../files/probe.js';
import { isSameName } from '../../names.js';
import { hashOf } from '../backups/journal.js';
import { listShelf, type Shelf, shelfOf, type Snapshot, snapshotsOn } from '../backups/shelf.js';
import { addSnapshot, readSnapshot } from '../backups/snapshots.js';
import { requireKnownStore, storing } from '../backups/store.js';
import { type Merge, mergePlayers } from '../edit/merge-players.js';
import { isGoodProfile, PROFILE_FILE } from '../format/player-files.js';
import { baseName, findFile, isInFolder, type UsersFiles } from '../format/users-files.js';
import type { DataFolder } from '../install/resolve.js';
import type { RestoreSource } from './restore-source.js';
import { type FolderPlan, type FolderReport, writeFolder } from './write-folder.js';

interface FolderOptions {
  dryRun?: boolean;
  force?: boolean;
}

/** Brings back everyone, or one player, and keeps whoever else is there. */
export function restorePlayers(
  { data, files, only }: RestoreSource,
  options: FolderOptions,
): Promise<FolderReport<Merge>> {
  const keep = (shelf: Shelf, current: UsersFiles, merge: Merge): Snapshot => {
    const writes = Object.fromEntries([...merge.writes].map(([name, bytes]) => [name, digest(bytes)]));
    const last = snapshotsOn(shelf).next().value;
    // A restore that was cut short goes on under its first snapshot, so that one undo takes back all of it.
    if (last && isResumedBy(last, current, writes)) return last;
    return addSnapshot(shelf, current, 'safety', {
      dataDir: data.path,
      action: 'restore',
      writes,
      player: only?.name,
    });
  };
  const plan = (current: UsersFiles): Merge => mergePlayers(files, current, { only, force: options.force });
  return writeFolder(data, { plan, keep }, options);
}

/** The snapshot from before the newest restore that has not been undone. */
export function findLastRestore(dataFolder: string): Snapshot | undefined {
  requireKnownStore();
  const shelf = shelfOf(dataFolder);
  for (const snapshot of snapshotsOn(
    shelf,
    listShelf(shelf).filter(({ kind }) => kind === 'safety'),
  ))
    if (snapshot.writes && !exists(undoneMark(snapshot))) return snapshot;
  return undefined;
}

/** Puts back each file that a restore replaced, and removes each that it added. */
export async function undoRestore(
  data: DataFolder,
  options: FolderOptions,
): Promise<FolderReport & { undid: Snapshot }> {
  const undid = findLastRestore(data.path);
  if (!undid) {
    throw new GemtoolError('not-found', `there is no whole restore to undo in ${data.path}`, {
      hint: '"gemtool save undo" takes back the write of one file',
    });
  }
  const finish = (): void => void storing(() => claimName(undoneMark(undid)));
  const report = await writeFolder(
    data,
    {
      plan: (current) => planRetreat(undid, current, options.force ?? false),
      keep: (shelf, current) => addSnapshot(shelf, current, 'safety', { dataDir: data.path, action: 'undo' }),
      finish,
      isRetreat: true,
    },
    options,
  );
  if (!options.dryRun && report.changes.length === 0) finish();
  return { ...report, undid };
}

function undoneMark({ shelf, number }: Snapshot): string {
  return path.join(shelf.folder, `${number}.undone`);
}

function isResumedBy(last: Snapshot, current: UsersFiles, writes: Record<string, string>): boolean {
  const before = new Map(last.files.map(({ name, sha256 }) => [name, sha256]));
  const wrote = (name: string, hash: string): boolean => last.writes?.[name] === hash;
  return (
    !exists(undoneMark(last)) &&
    Object.entries(writes).every(([name, hash]) => wrote(name, hash)) &&
    [...before.keys()].every((name) => current.has(name)) &&
    [...current].every(([name, bytes]) => before.get(name) === digest(bytes) || wrote(name, digest(bytes)))
  );
}

function planRetreat(restore: Snapshot, current: UsersFiles, force: boolean): FolderPlan {
  const written = Object.entries(restore.writes ?? {});
  const before = readSnapshot(restore, (name) => written.some(([other]) => other === name));
  const plan = { writes: new Map<string, Uint8Array | undefined>(), warnings: [] as string[] };
  for (const [name, hash] of written) {
    const [old, now] = [before.get(name), findFile(current, name)];
    if (hashOf(now?.bytes) === hashOf(old)) continue;
    if (now && hashOf(now.bytes) !== hash && !force) throw explainPlayedSince(name);
    plan.writes.set(now?.name ?? name, old);
  }
  for (const [name, bytes] of plan.writes) {
    if (!isSameName(baseName(name), PROFILE_FILE) || isGoodProfile(bytes)) continue;
    const stays = (other: string): boolean => !plan.writes.has(other) || plan.writes.get(other) !== undefined;
    if (![...current.keys()].some((other) => isInFolder(other, name.split('/')[0]) && stays(other))) continue;
    plan.writes.delete(name);
    plan.warnings.push(
      `${name} is kept as it is now, since the game deletes a player who has no good profile`,
    );
  }
  return plan;
}

function explainPlayedSince(name: string): GemtoolError {
  return new GemtoolError('unsafe', `${name} has been written since that restore`, {
    details: ['Undoing the restore would discard the newer play.'],
    hint: 'force it; a snapshot is then taken first',
    remedy: { kind: 'force-undo' },
  });
}
