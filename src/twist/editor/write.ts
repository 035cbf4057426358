import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { sameBytes } from '../../bytes.js';
import { isElevated, makeFolders } from '../../files/owner.js';
import { refuseWhileRunning, requireGameClosed } from '../install/running.js';
import { explainFileError } from '../../files/file-errors.js';
import { playerFileAt } from './game-files.js';
import {
  refusePlayerFile,
  refuseStoredFile,
  refuseStoreInUsers,
  requireFolder,
  requireGoodPlayerFile,
  requirePlainFile,
} from './guards.js';
import { type History, historyOf, withHistory } from '../backups/history.js';
import { addEntry, prune, removeEntry } from '../backups/journal.js';
import { backupId } from '../backups/numbers.js';
import { withLock } from '../../files/lock.js';
import { dataFolderOf } from '../install/data-folder.js';
import { readSmallFileIfThere } from '../../files/read-file.js';
import { requireWritable, stage, swapIn } from '../../files/replace.js';
import { bestEffort, discard, scratchPath } from '../../files/scratch.js';

export interface Replacement {
  /** The file's new content. Undefined removes it. */
  bytes: Uint8Array | undefined;
  /** What to note with the backup. */
  note: { action: string; changes: string[]; undoes?: number };
}

export interface WriteOptions {
  dryRun?: boolean;
  whileRunning?: boolean;
}

/** What only some commands may do. */
interface Leave {
  /** Makes the file's folders again if they are gone. */
  makesFolders?: boolean;
  /** Writes a profile or its like, if the result is good and the game is closed. */
  writesPlayerFiles?: boolean;
}

export interface WriteResult<Made> {
  replacement: Made;
  written: boolean;
  /** The id of the backup, where there was a file to back up. */
  backup: string | null;
  warnings: string[];
}

/**
 * How gemtool changes one file of the game's. `replace` gets the file's content under a lock, the old content is
 * backed up, and the new one replaces it in one step. Stopped at any point, the file is whole, old or new.
 */
export async function writeSafely<Made extends Replacement>(
  file: string,
  replace: (current: Uint8Array | undefined) => Made,
  options: WriteOptions & Leave,
): Promise<WriteResult<Made>> {
  const history = historyOf(file);
  const [real] = history.paths;
  const dataFolder = dataFolderOf(file) ?? dataFolderOf(real);

  requirePlainFile(file);
  refuseStoredFile(real, '--out with a file elsewhere, or "gemtool save restore" and then the edit');
  // A rehearsal, so that bad input and a dry run leave no trace.
  const seen = readSmallFileIfThere(file);
  const kind = playerFileAt(real);
  if (kind && !options.writesPlayerFiles) refusePlayerFile(real);
  const make = (current: Uint8Array | undefined): Made => {
    const made = replace(current);
    if (kind) requireGoodPlayerFile(real, kind, made.bytes);
    return made;
  };
  const rehearsed = make(seen);
  if (options.dryRun || sameBytes(seen, rehearsed.bytes))
    return { replacement: rehearsed, written: false, backup: null, warnings: [] };
  if (dataFolder) refuseStoreInUsers(dataFolder);
  const [elevated] = await Promise.all([
    dataFolder && isElevated(),
    dataFolder &&
      (kind ? requireGameClosed(dataFolder) : !options.whileRunning && refuseWhileRunning(dataFolder)),
  ]);

  // Scratch files stay out of the player's folder, which is the game's, but on the same drive.
  const workFolder = dataFolderOf(real) ?? path.dirname(real);
  try {
    requireWritable(real);
    if (options.makesFolders) makeFolders(workFolder);
    else requireFolder(path.dirname(real));
    // The second lock holds off a writer with another store, such as another Windows account's.
    const result = withHistory(history, () =>
      withLock(workFolder, history.key, () => commit(history, workFolder, make)),
    );
    return { ...result, warnings: elevated && result.written ? [ELEVATED] : [] };
  } catch (error) {
    throw explainFileError(error, 'write', file, workFolder);
  }
}

export const ELEVATED =
  'gemtool runs as an administrator, so the new file may belong to Administrators, and the game could then not save: ' +
  'run it again from an ordinary prompt, which says how to get access if it lacks it';

function commit<Made extends Replacement>(
  history: History,
  workFolder: string,
  replace: (current: Uint8Array | undefined) => Made,
): Omit<WriteResult<Made>, 'warnings'> {
  const [file] = history.paths;
  const before = readSmallFileIfThere(file);
  const replacement = replace(before);
  if (sameBytes(before, replacement.bytes)) return { replacement, written: false, backup: null };

  const staged = scratchPath(workFolder, 'tmp');
  const entry = addEntry(history, { before, after: replacement.bytes }, replacement.note);
  try {
    if (replacement.bytes) stage(staged, replacement.bytes, file);
    swapIn(replacement.bytes && staged, file, before);
  } catch (error) {
    // If the file has changed, the backup may be the only copy of what it was.
    bestEffort(() => sameBytes(readSmallFileIfThere(file), before) && removeEntry(history, entry));
    throw error;
  } finally {
    discard(staged);
  }
  const backup = before ? backupId(history, entry) : null;
  if (!sameBytes(readSmallFileIfThere(file), replacement.bytes)) {
    throw new GemtoolError('changed-meanwhile', `${file} does not read back as we wrote it`, {
      hint: backup ? `check it, and if need be: gemtool save restore --backup ${backup}` : 'run it again',
    });
  }
  // An undo prunes nothing, or stepping back would eat the steps that lie ahead of it.
  if (replacement.note.undoes === undefined) bestEffort(() => prune(history));
  return { replacement, written: true, backup };
}
