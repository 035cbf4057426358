import path from 'node:path';
import type { Target } from '../../twist/store/locate.js';
import { dataFolderOf } from '../../twist/store/places.js';
import { findInFolders } from '../../twist/store/players.js';
import { warn } from '../output.js';
import { type Rewrite, rewriteSave, type WritingOptions } from './writing.js';

/** Writes bytes from a backup, making the player's folder again if need be. */
export async function recoverSave(target: Target, options: WritingOptions, rewrite: Rewrite): Promise<void> {
  const written = await rewriteSave(target, options, { ...rewrite, recovers: true });
  if (written !== target.file || dataFolderOf(written) === undefined) return;
  const folders = [written, target.twin ?? written].map((file) => path.dirname(file));
  if (findInFolders(folders, 'profile.dat')) return;
  warn(
    'this player has no profile.dat, so the game will delete or empty their folder: ' +
      'create the player in the game, and then restore the save again',
  );
}
