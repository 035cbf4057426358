import path from 'node:path';
import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { localTime } from '../../terminal/save/table.js';
import { resolveTypedPath } from '../../twist/install/environment.js';
import { isInside, isSamePath } from '../../twist/install/files.js';
import { type Backup, findBackup, findBackupById, readBackup } from '../../twist/store/backups.js';
import { historiesAt } from '../../twist/store/history.js';
import { locateSave, type Target } from '../../twist/store/locate.js';
import { recoverSave } from './recovering.js';
import { withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  command.requiredOption('--backup <id|name>', 'which one, as "gemtool save backups" lists them', (text) =>
    text.trim(),
  );
  withWriting(command, "restore another file's backup over this save").action(restore);
}

type RestoreOptions = WritingOptions & { backup: string };

async function restore(typed: string | undefined, options: RestoreOptions): Promise<void> {
  const { target, backup } = await choose(typed, options);
  const bytes = readBackup(backup);
  const remarks = [`From backup ${backup.id}, taken ${localTime(backup.time)}.`];
  await recoverSave(target, options, {
    action: 'restore',
    revise: () => ({ bytes, remarks, json: { restored: backup.id } }),
  });
}

interface Choice {
  target: Target;
  backup: Backup;
}

/** An id says by itself which file it belongs to, so far as the user has left that open. */
async function choose(typed: string | undefined, options: RestoreOptions): Promise<Choice> {
  const { mode, dataDir } = options;
  const known = (typed ?? mode) === undefined ? findBackupById(options.backup) : undefined;
  if (known && (dataDir === undefined || isInside(resolveTypedPath(dataDir), known.file))) {
    return { target: { file: known.file, player: null, edition: null }, backup: known };
  }
  const target = await locateSave(typed, options, 'remembered');
  const histories = historiesAt(target.file, target.twin);
  const backup = findBackup(histories, options.backup);
  if (histories.some(({ paths }) => paths[0] === backup.file)) return { target, backup };

  const isPlayers =
    target.player !== null && isSamePath(path.dirname(backup.file), path.dirname(target.file));
  if (isPlayers && mode === undefined) return { target: { ...target, file: backup.file }, backup };
  if (options.force || options.out !== undefined) return { target, backup };
  throw new GemtoolError('unsafe', `backup ${backup.id} is of ${backup.file}, not of ${target.file}`, {
    hint: `"gemtool save restore --backup ${backup.id}" to put it back where it was, or --force to put it here`,
  });
}
