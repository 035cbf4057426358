import { GemtoolError } from '../../errors.js';
import { readSmallFile } from '../../files/read-file.js';
import { parseSave, type Save } from '../format/save.js';
import { locateSave, type SaveOptions, type Target } from '../players/locate.js';

export interface OpenedSave {
  target: Target;
  save: Save;
  warnings: string[];
}

/** Finds a save by a player's name or a path, and reads it. */
export async function findAndRead(typed: string | undefined, options: SaveOptions): Promise<OpenedSave> {
  return readAt(await locateSave(typed, options, 'present'));
}

export async function readAt(target: Target): Promise<OpenedSave> {
  const save = await pointingToBackup(target, () => parseSave(readSmallFile(target.file), target.file));
  return { target, save, warnings: warnOfSearch(save) };
}

export function warnOfSearch({ walked, board }: Save): string[] {
  return walked
    ? []
    : [`this save is damaged or from another build; a search found its board at offset ${board.offset}`];
}

/** If `read` finds the save damaged, its error names the newest backup that is not. */
export async function pointingToBackup<Result>(
  target: Target,
  read: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof GemtoolError) || error.remedy?.kind !== 'find-earlier-copy') throw error;
    // A store that cannot be read must not hide the damage.
    const id = await findLastGoodCopy(target).catch(() => undefined);
    if (id === undefined) throw error;
    throw new GemtoolError(error.code, error.message, {
      hint: `restore backup ${id}, its newest sound copy`,
      remedy: { kind: 'restore-backup', id },
    });
  }
}

async function findLastGoodCopy(target: Target): Promise<string | undefined> {
  const { isGoodCopy, listCopies } = await import('../backups/copies.js');
  return listCopies(target).find(isGoodCopy)?.id;
}
