import { existsSync } from 'node:fs';
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { slotOfFileName } from '../format/slots.js';
import type { EditionOptions } from '../install/edition.js';
import { readVariable, resolveTypedPath } from '../install/environment.js';
import { distinctPaths, isFile, isFolder, isSamePath, joinAnyCase } from '../install/files.js';
import type { DataFolder } from '../install/resolve.js';
import { pickSave, rememberedFiles } from './pick-save.js';
import { dataFolderOf } from './places.js';
import { listPlayers, pickPlayer, type Player } from './players.js';

export interface SaveOptions extends EditionOptions {
  mode?: string;
}

/** The save that a command works on. */
export interface Target {
  file: string;
  /** The same file outside the VirtualStore, or inside it. */
  twin?: string;
  player: string | null;
  /** Null for a path, which needs no edition. */
  edition: string | null;
}

export interface FoundPlayer extends Player {
  edition: string | null;
}

/** `present`: the file must be there. `remembered`: it may be gone, if we have a backup of it. */
export type Need = 'present' | 'remembered';

/** Turns a command's [save] into a file: a player's name, a folder's name, a path, or nothing. */
export async function locateSave(
  typed: string | undefined,
  options: SaveOptions,
  need: Need,
): Promise<Target> {
  const found = await locate(typed, options, need);
  if (typeof found === 'string')
    return { file: checkFile(found, options, need), player: null, edition: null };
  const file = await pickSave(found, options.mode, need);
  const twins = found.folders.map((folder) => path.join(folder, path.basename(file)));
  return { file, twin: twins.find((twin) => twin !== file), player: found.name, edition: found.edition };
}

export async function locatePlayer(typed: string | undefined, options: EditionOptions): Promise<FoundPlayer> {
  const found = await locate(typed, options, 'present');
  return typeof found === 'string' ? playerAt(path.dirname(checkFile(found, {}, 'present'))) : found;
}

/** Gives a player, or the path of a file. */
async function locate(
  typed: string | undefined,
  options: EditionOptions,
  need: Need,
): Promise<FoundPlayer | string> {
  // An unset variable in a batch file gives "", which must not mean whoever played last.
  if (typed?.trim() === '')
    throw new GemtoolError('usage', 'the name of the save is empty', { hint: 'a player or a path' });
  const place = typed === undefined ? undefined : resolveTypedPath(typed);
  const looksLikePath = /[\\/]|\.dat$|^\.\.?$/i.test(typed ?? '');
  if (place && looksLikePath && existsSync(place)) return locatePath(place, need);
  try {
    const data = await findDataFolder(options, need);
    const players = listPlayers(data, need === 'remembered' ? await rememberedFiles() : []);
    return { ...pickPlayer(players, typed, data), edition: data.edition };
  } catch (error) {
    if (place && (looksLikePath || existsSync(place))) return locatePath(place, need);
    throw error;
  }
}

async function locatePath(place: string, need: Need): Promise<FoundPlayer | string> {
  if (isFolder(joinAnyCase(place, 'users'))) {
    throw new GemtoolError('usage', `${place} is a data folder, not a save`, {
      hint: `--data-dir "${place}"`,
    });
  }
  if (isFolder(place)) return playerAt(place);
  const remembered = need === 'remembered' && !existsSync(place) ? await rememberedFiles() : [];
  return remembered.some((file) => isSamePath(path.dirname(file), place)) ? playerAt(place) : place;
}

function playerAt(folder: string): FoundPlayer {
  const siblings = listPlayers({ edition: 'custom', path: path.dirname(path.dirname(folder)) });
  const name = siblings.find(({ folders }) => folders[0] === folder)?.name ?? path.basename(folder);
  return { name, folders: [folder], playedLast: false, edition: null };
}

function checkFile(file: string, { mode }: SaveOptions, need: Need): string {
  if (!isFile(file) && (need === 'present' || existsSync(file))) {
    throw new GemtoolError('not-found', `there is no save at ${file}`, {
      hint: '"gemtool save list" shows your saves, and "gemtool save backups --all" those that can be restored',
    });
  }
  const slot = slotOfFileName(path.basename(file));
  if (mode === undefined || slot === undefined || slot.startsWith(mode)) return file;
  throw new GemtoolError('usage', `--mode ${mode} contradicts the path, which names the ${slot} save`, {
    hint: "the path alone, or the player's folder with --mode",
  });
}

async function findDataFolder(options: EditionOptions, need: Need): Promise<DataFolder> {
  // A path needs no search for editions, so it does not pay for loading one.
  const { resolveDataFolder } = await import('../install/resolve.js');
  try {
    return await resolveDataFolder(options);
  } catch (error) {
    const isMissing = error instanceof GemtoolError && error.code === 'not-found';
    const gone = isMissing && need === 'remembered' ? await findGoneDataFolders(options) : [];
    if (gone.length !== 1) throw error;
    return { edition: 'custom', path: gone[0] };
  }
}

/** Data folders that only our backups still know of. */
async function findGoneDataFolders({
  dataDir = readVariable('GEMTOOL_DATA_DIR'),
}: EditionOptions): Promise<string[]> {
  const folders = distinctPaths((await rememberedFiles()).flatMap((file) => dataFolderOf(file) ?? []));
  return folders.filter(
    (folder) => !isFolder(folder) && (!dataDir || isSamePath(folder, resolveTypedPath(dataDir))),
  );
}
