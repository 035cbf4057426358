import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isInside, isSamePath } from '../../files/paths.js';
import { resolveTypedPath } from '../../files/typed-path.js';
import { type Backup, findBackupById } from '../backups/backups.js';
import { findCopy } from '../backups/copies.js';
import { historiesAt } from '../backups/history.js';
import { locateSave, type SaveOptions, type Target } from '../players/locate.js';
import { identifyHistories } from '../players/remembered.js';
import type { RewriteOptions } from './rewrite.js';

/** Which backup is meant, and where it may go. An id says which file it belongs to, so far as the user left that open. */
export async function chooseBackup(
  typed: string | undefined,
  wanted: string,
  options: SaveOptions & RewriteOptions,
): Promise<{ target: Target; backup: Backup }> {
  const { mode, dataDir } = options;
  const byId = findBackupById(wanted, await identifyHistories(options));
  const home = (typed ?? mode) === undefined ? byId?.file : undefined;
  if (byId && home && (dataDir === undefined || isInside(resolveTypedPath(dataDir), home)))
    return { target: { file: home, player: null, edition: null }, backup: byId };

  const target = await locateSave(typed, options, 'remembered');
  const histories = historiesAt(target.file, target.twin);
  const found = findCopy(target, wanted);
  if (found.file === target.file || histories.some(({ paths }) => paths[0] === found.file))
    return { target, backup: found };

  const backup = byId ?? found;
  const { id, file } = backup;
  const isPlayers =
    file !== null && target.player !== null && isSamePath(path.dirname(file), path.dirname(target.file));
  if (isPlayers && mode === undefined) return { target: { ...target, file }, backup };
  if (options.force || options.out !== undefined) return { target, backup };
  throw new GemtoolError(
    'unsafe',
    `backup ${id} is of ${file ?? 'a file whose path is lost'}, not of ${target.file}`,
    {
      hint: file
        ? `"gemtool save restore --backup ${id}" to put it back where it was, or --force to put it here`
        : 'the path that it came from, --out FILE to look at it first, or --force to put it here',
    },
  );
}
