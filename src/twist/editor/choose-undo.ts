import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isSameName } from '../../names.js';
import { compareTimes, nameInUsers } from '../backups/find-snapshot.js';
import { timeOfLastWrite } from '../backups/undo.js';
import { PROFILE_FILE } from '../format/player-files.js';
import { dataFolderOf } from '../install/data-folder.js';
import type { DataFolder } from '../install/resolve.js';
import {
  findDataFolder,
  locatePlayer,
  locateSave,
  type SaveOptions,
  type Target,
} from '../players/locate.js';
import { findInFolders } from '../players/players.js';
import { findLastRestore } from './restore-players.js';

export type UndoChoice = { target: Target } | { data: DataFolder };

/** The last write was of the save, or of its player's profile, or it was a whole restore. */
export async function chooseUndo(
  typed: string | undefined,
  options: SaveOptions & { out?: string },
): Promise<UndoChoice> {
  const finding = locateSave(typed, options, 'remembered');
  const save = await orNothing(finding);
  const isOpen = options.mode === undefined && options.out === undefined && save?.player !== null;
  const [profile, data] = isOpen
    ? await Promise.all([locateProfile(typed, options), orNothing(findDataFolder(options, 'remembered'))])
    : [];
  const [last] = [save, profile]
    .flatMap((target) => (target ? [{ target, time: timeOfLastWrite(target.file) ?? '' }] : []))
    .filter(({ target, time }) => target === save || time !== '')
    .sort((one, other) => compareTimes(other, one));

  const dataFolder = data?.path ?? (save && dataFolderOf(save.file));
  const restore = dataFolder === undefined ? undefined : findLastRestore(dataFolder);
  if (restore && restore.time > (last?.time ?? '')) {
    if (data && (typed === undefined || isSameName(restore.player ?? '', last?.target.player ?? typed)))
      return { data };
    const names = Object.keys(restore.writes ?? {});
    const home = last && dataFolderOf(last.target.file);
    if (home && names.some((name) => isSameName(name, nameInUsers(home, last.target.file)))) {
      throw new GemtoolError(
        'not-found',
        `${path.basename(last.target.file)} was last written as part of a whole restore`,
        {
          hint: `"gemtool save undo --all" for all of it, or the same save with: gemtool save restore --backup ${restore.id}`,
        },
      );
    }
  }
  return { target: last?.target ?? (await finding) };
}

async function locateProfile(typed: string | undefined, options: SaveOptions): Promise<Target | undefined> {
  const player = await orNothing(locatePlayer(typed, options));
  const file = player && findInFolders(player.folders, PROFILE_FILE);
  return file ? { file, player: player.name, edition: player.edition } : undefined;
}

async function orNothing<Found>(finding: Promise<Found>): Promise<Found | undefined> {
  try {
    return await finding;
  } catch (error) {
    if (error instanceof GemtoolError) return undefined;
    throw error;
  }
}
