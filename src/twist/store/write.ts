import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { sameBytes } from '../format/scalars.js';
import { refuseWhileRunning } from '../install/running.js';
import { explainFileError } from './file-errors.js';
import {
  refusePlayerFile,
  refuseStoredFile,
  refuseStoreInUsers,
  requireFolder,
  requirePlainFile,
} from './guards.js';
import { type History, historyOf, withHistory } from './history.js';
import { addEntry, backupId, prune, removeEntry } from './journal.js';
import { withLock } from './lock.js';
import { dataFolderOf } from './places.js';
import { readSmallFileIfThere } from './read-file.js';
import { requireWritable, stage, swapIn } from './replace.js';
import { bestEffort, discard, scratchPath } from './scratch.js';

export interface Plan {
  /** The file's new content. Undefined removes it. */
  bytes: Uint8Array | undefined;
  /** What to note with the backup. */
  note: { action: string; changes: string[]; undoes?: number };
}

export interface WriteOptions {
  dryRun?: boolean;
  whileRunning?: boolean;
  /** Whether to make the file's folders again if they are gone. */
  makeFolders?: boolean;
}

export interface Outcome<Planned> {
  plan: Planned;
  written: boolean;
  /** The id of the backup, where there was a file to back up. */
  backup: string | null;
}

/**
 * The only way that gemtool changes a file. `makePlan` gets the file's content under a lock, the old content is
 * backed up, and the new one replaces it in one step. Stopped at any point, the file is whole, old or new.
 */
export async function writeSafely<Planned extends Plan>(
  file: string,
  makePlan: (current: Uint8Array | undefined) => Planned,
  options: WriteOptions,
): Promise<Outcome<Planned>> {
  const history = historyOf(file);
  const [real] = history.paths;
  const dataFolder = dataFolderOf(file) ?? dataFolderOf(real);

  requirePlainFile(file);
  refuseStoredFile(real);
  // A rehearsal, so that bad input and a dry run leave no trace.
  const seen = readSmallFileIfThere(file);
  refusePlayerFile(real, seen);
  const rehearsed = makePlan(seen);
  if (options.dryRun || sameBytes(seen, rehearsed.bytes))
    return { plan: rehearsed, written: false, backup: null };
  if (dataFolder) refuseStoreInUsers(dataFolder);
  if (dataFolder && !options.whileRunning) await refuseWhileRunning(dataFolder);

  // Scratch files stay out of the player's folder, which is the game's, but on the same drive.
  const workFolder = dataFolderOf(real) ?? path.dirname(real);
  try {
    requireWritable(real);
    if (options.makeFolders) mkdirSync(workFolder, { recursive: true });
    else requireFolder(path.dirname(real));
    // The second lock holds off a writer with another store, such as another Windows account's.
    return withHistory(history, () =>
      withLock(workFolder, history.key, () => commit(history, workFolder, makePlan)),
    );
  } catch (error) {
    throw explainFileError(error, 'write', file);
  }
}

function commit<Planned extends Plan>(
  history: History,
  workFolder: string,
  makePlan: (current: Uint8Array | undefined) => Planned,
): Outcome<Planned> {
  const [file] = history.paths;
  const before = readSmallFileIfThere(file);
  const plan = makePlan(before);
  if (sameBytes(before, plan.bytes)) return { plan, written: false, backup: null };

  const staged = scratchPath(workFolder, 'tmp');
  const entry = addEntry(history, { before, after: plan.bytes }, plan.note);
  try {
    if (plan.bytes) stage(staged, plan.bytes, file);
    swapIn(plan.bytes && staged, file, before);
  } catch (error) {
    // If the file has changed, the backup may be the only copy of what it was.
    bestEffort(() => sameBytes(readSmallFileIfThere(file), before) && removeEntry(history, entry));
    throw error;
  } finally {
    discard(staged);
  }
  const backup = before ? backupId(history, entry) : null;
  if (!sameBytes(readSmallFileIfThere(file), plan.bytes)) {
    throw new GemtoolError('changed-meanwhile', `${file} does not read back as we wrote it`, {
      hint: backup ? `check it, and if need be: gemtool save restore --backup ${backup}` : 'run it again',
    });
  }
  // An undo prunes nothing, or stepping back would eat the steps that lie ahead of it.
  if (plan.note.undoes === undefined) bestEffort(() => prune(history));
  return { plan, written: true, backup };
}
