import { GemtoolError, messageOf } from '../../errors.js';
import { readVariable } from '../../files/typed-path.js';
import { snapshotBeforeLaunch } from '../editor/take-snapshot.js';
import type { EditionOptions } from '../install/edition.js';
import { type DataFolder, type FoundGame, resolveDataFolder } from '../install/resolve.js';

/** Gives the id of a new snapshot, if one was needed. It never fails, since the player asked for a game. */
export async function backUpForLaunch(
  game: FoundGame,
  options: EditionOptions,
  warn: (message: string) => void,
): Promise<string | null> {
  const ids: string[] = [];
  for (const data of await findFolders(game, options)) {
    try {
      const snapshot = snapshotBeforeLaunch(data, warn);
      if (snapshot) ids.push(snapshot.id);
    } catch (error) {
      const hint = error instanceof GemtoolError && error.hint ? ` (try: ${error.hint})` : '';
      warn(`no snapshot was taken, and the game starts anyway: ${messageOf(error)}${hint}`);
    }
  }
  return ids.at(0) ?? null;
}

/** The folder that the user named, and the one that this game reads. They are nearly always one. */
async function findFolders(
  { edition, data, overlay }: FoundGame,
  options: EditionOptions,
): Promise<DataFolder[]> {
  const isNamed = (options.dataDir ?? readVariable('GEMTOOL_DATA_DIR')) !== undefined;
  const named =
    isNamed || data === undefined ? await resolveDataFolder(options).catch(() => undefined) : undefined;
  const own = data === undefined || data === named?.path ? undefined : { edition, path: data, overlay };
  return [named, own].flatMap((folder) => folder ?? []);
}
