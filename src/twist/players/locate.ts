import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { MODES } from '../format/save-layout.js';
import { fileNameOfSlot, modeOfSlot, slotOfFileName } from '../format/slots.js';
import type { EditionOptions } from '../install/edition.js';
import { readVariable, resolveTypedPath } from '../../files/typed-path.js';
import { distinctPaths, isSamePath } from '../../files/paths.js';
import { exists, isFolder, joinAnyCase } from '../../files/probe.js';
import { statIfThere } from '../../files/read-file.js';
import { quoteForShell } from '../../files/shell.js';
import type { DataFolder } from '../install/resolve.js';
import { pickSave } from './pick-save.js';
import { type Need, rememberedFiles } from './remembered.js';
import { dataFolderOf } from '../install/data-folder.js';
import { listPlayers, listSaves, pickPlayer, type Player } from './players.js';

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
  /** The slot that was picked unasked, where the player has no Classic save. */
  standIn?: string;
}

export interface FoundPlayer extends Player {
  edition: string | null;
}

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
  const slot = slotOfFileName(path.basename(file));
  const standIn = options.mode === undefined && slot !== 'classic' ? slot : undefined;
  return {
    file,
    twin: twins.find((twin) => twin !== file),
    player: found.name,
    edition: found.edition,
    standIn,
  };
}

export async function locatePlayer(
  typed: string | undefined,
  options: EditionOptions,
  need: Need = 'present',
): Promise<FoundPlayer> {
  const found = await locate(typed, options, need);
  return typeof found === 'string' ? playerAt(path.dirname(checkFile(found, {}, need))) : found;
}

/** Where a player's save of that slot is, or would be. [save] may also be the path of one, there or not. */
export async function locateSlot(
  typed: string | undefined,
  options: EditionOptions,
  slot: string,
): Promise<Target> {
  const found = await locate(typed, options, 'present');
  if (typeof found !== 'string') return placeSlot(found, slot);
  const named = slotOfFileName(path.basename(found)) ?? slot;
  if (modeOfSlot(named) === modeOfSlot(slot)) return { file: found, player: null, edition: null };
  throw new GemtoolError('usage', `the path names the ${named} save, but this game is ${slot}`, {
    details: [`The game would play it as ${slot}, and then overwrite that mode's save.`],
    hint: "the player's name or folder, in place of the path",
  });
}

function placeSlot(player: FoundPlayer, slot: string): Target {
  const { name, folders, edition } = player;
  const folder = folders.find(isFolder) ?? folders[0];
  const file = listSaves(player).get(slot) ?? path.join(folder, fileNameOfSlot(slot));
  const twin = folders.map((other) => path.join(other, path.basename(file))).find((other) => other !== file);
  return { file, twin, player: name, edition };
}

export function checkSlot(text: string): string {
  const slot = text.trim().toLowerCase();
  if (modeOfSlot(slot)) return slot;
  throw new GemtoolError('usage', `there is no mode "${text}"`, {
    hint: `one of ${MODES.join(', ')}, or challenge_NAME`,
  });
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
  if (place && looksLikePath && exists(place)) return locatePath(place, need);
  try {
    const data = await findDataFolder(options, need);
    const players = listPlayers(data, need === 'remembered' ? await rememberedFiles() : []);
    return { ...pickPlayer(players, typed, data), edition: data.edition };
  } catch (error) {
    if (place && (looksLikePath || exists(place))) return locatePath(place, need);
    throw error;
  }
}

async function locatePath(place: string, need: Need): Promise<FoundPlayer | string> {
  if (isFolder(joinAnyCase(place, 'users'))) {
    throw new GemtoolError('usage', `${place} is a data folder, not a save`, {
      hint: `--data-dir ${quoteForShell(place)}`,
    });
  }
  if (isFolder(place)) return playerAt(place);
  const remembered = need === 'remembered' && !exists(place) ? await rememberedFiles() : [];
  return remembered.some((file) => isSamePath(path.dirname(file), place)) ? playerAt(place) : place;
}

function playerAt(folder: string): FoundPlayer {
  const siblings = listPlayers({ edition: 'custom', path: path.dirname(path.dirname(folder)) });
  const name = siblings.find(({ folders }) => folders[0] === folder)?.name ?? path.basename(folder);
  return { name, folders: [folder], playedLast: false, edition: null };
}

function checkFile(file: string, { mode }: SaveOptions, need: Need): string {
  const entry = statIfThere(file);
  if (entry ? !entry.isFile() : need === 'present') {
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

/** With `remembered`, one that is gone will do if the backups know it. */
export async function findDataFolder(options: EditionOptions, need: Need): Promise<DataFolder> {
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
