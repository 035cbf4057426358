import path from 'node:path';
import { type Backup, readBackup } from '../backups/backups.js';
import { planUndo, type Undo } from '../backups/undo.js';
import { playerFileNamed, PROFILE_FILE } from '../format/player-files.js';
import { dataFolderOf } from '../install/data-folder.js';
import type { Target } from '../players/locate.js';
import { findInFolders } from '../players/players.js';
import {
  type Revision,
  type Rewrite,
  type RewriteOptions,
  rewriteSave,
  type WriteReport,
} from './rewrite.js';

export function restoreBackup(target: Target, backup: Backup, options: RewriteOptions): Promise<WriteReport> {
  const bytes = readBackup(backup);
  return recover(target, { action: 'restore', revise: () => ({ bytes }) }, options);
}

export function undoLastWrite(target: Target, options: RewriteOptions): Promise<WriteReport<Undo>> {
  const revise = (current: Uint8Array | undefined): Undo =>
    planUndo(target.file, current, options.force ?? false);
  return recover(target, { action: 'undo', revise }, options);
}

/** Writes bytes from a backup, making the player's folder again if need be. */
async function recover<Revised extends Revision>(
  target: Target,
  rewrite: Rewrite<Revised>,
  options: RewriteOptions,
): Promise<WriteReport<Revised>> {
  const report = await rewriteSave(target, { ...rewrite, recovers: true }, options);
  const isBack = report.written && report.out === null && report.revision.bytes;
  if (!isBack || !lacksProfile(target)) return report;
  return { ...report, warnings: [...report.warnings, NO_PROFILE] };
}

export function lacksProfile({ file, twin = file }: Target): boolean {
  return (
    dataFolderOf(file) !== undefined &&
    !playerFileNamed(path.basename(file)) &&
    !findInFolders([path.dirname(file), path.dirname(twin)], PROFILE_FILE)
  );
}

export const NO_PROFILE =
  'this player has no profile.dat, so the game will delete or empty their folder: ' +
  'bring them back from a snapshot with "gemtool save restore --all", or create them in the game and write the save again';
