import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isSamePath } from '../../files/paths.js';
import { exists, isFolder, joinAnyCase } from '../../files/probe.js';
import { statIfThere } from '../../files/read-file.js';
import { resolveTypedPath } from '../../files/typed-path.js';
import { isNamedAsPicture } from '../../image/formats.js';
import { isSameName } from '../../names.js';
import { MODES } from '../format/save-layout.js';
import { fitsMode, modeOfSlot, slotOfFileName } from '../format/slots.js';
import { isInFolder, slotOf } from '../format/users-files.js';
import { dataFolderAt, type GameFolder } from '../install/data-folder.js';
import type { EditionOptions } from '../install/edition.js';
import type { DataFolder } from '../install/resolve.js';
import { pickSave, placeOfSlot, type Purpose, PURPOSES } from './pick-save.js';
import { findPlayer, folderOfPlayer, listPlayers, listSaves, pickPlayer, type Player } from './players.js';

export interface SaveOptions extends EditionOptions {
  mode?: string;
}

/** The save that a command works on. */
export interface Target {
  file: string;
  /** Null for a path, which needs no player and no edition. */
  player: string | null;
  edition: string | null;
  /** Where it was found by its player: the data folder, and the player's folders in it. */
  data?: GameFolder;
  folders?: string[];
}

export interface FoundPlayer extends Player {
  edition: string | null;
  /** The data folder that the player belongs to. A player's folder that lies outside any `users` has none. */
  data?: GameFolder;
}

/** Turns a command's [save] into a file: a player's name, a folder's name, a path, or nothing. */
export async function locateSave(
  typed: string | undefined,
  options: SaveOptions,
  purpose: Purpose,
): Promise<Target> {
  const found = await locate(typed, options, purpose);
  if (typeof found === 'string')
    return { file: checkFile(found, options, purpose), player: null, edition: null };
  const recall = async (): Promise<string[]> =>
    found.data ? (await loadMemory()).recallSlots(found.data, folderOfPlayer(found)) : [];
  return targetOf(found, await pickSave(found, options.mode, purpose, recall));
}

export async function locatePlayer(
  typed: string | undefined,
  options: EditionOptions,
  purpose: Purpose = 'read',
): Promise<FoundPlayer> {
  const found = await locate(typed, options, purpose);
  return typeof found === 'string' ? playerAt(path.dirname(checkFile(found, {}, purpose)), purpose) : found;
}

/** Where a player's save of that slot is, or would be. [save] may also be the path of one, there or not. */
export async function locateSlot(
  typed: string | undefined,
  options: EditionOptions,
  slot: string,
): Promise<Target> {
  const found = await locate(typed, options, 'edit');
  if (typeof found !== 'string')
    return targetOf(found, listSaves(found).get(slot) ?? placeOfSlot(found, slot));
  const named = slotOfFileName(path.basename(found)) ?? slot;
  if (modeOfSlot(named) === modeOfSlot(slot)) return { file: found, player: null, edition: null };
  throw new GemtoolError('usage', `the path names the ${named} save, but this game is ${slot}`, {
    details: [`The game would play it as ${slot}, and then overwrite that mode's save.`],
    hint: "the player's name or folder, in place of the path",
  });
}

export function targetOf({ name, edition, data, folders }: FoundPlayer, file: string): Target {
  return { file, player: name, edition, data, folders };
}

export function checkSlot(text: string): string {
  const slot = text.trim().toLowerCase();
  if (modeOfSlot(slot)) return slot;
  throw new GemtoolError('usage', `there is no mode "${text}"`, {
    hint: `one of ${MODES.join(', ')}, or challenge_NAME`,
  });
}

/** Which files of a data folder a command is about, given the player and the mode that the user named, if any. */
export interface Scope {
  data: DataFolder;
  player?: FoundPlayer;
  fits: (name: string) => boolean;
}

/** The scope of what the user typed. It is undefined for the path of a file, or of a folder outside any data folder. */
export async function locateScope(
  typed: string | undefined,
  options: SaveOptions,
): Promise<Scope | undefined> {
  const player = typed === undefined ? undefined : await locate(typed, options, 'restore');
  if (typeof player === 'string' || (player && !player.data)) return undefined;
  const fits = (name: string): boolean =>
    (!player || isInFolder(name, folderOfPlayer(player))) &&
    (!options.mode || fitsMode(slotOf(name), options.mode));
  const isByPath = player?.data && player.edition === null;
  return {
    data: await findDataFolder(isByPath ? { dataDir: player.data?.path } : options, 'restore'),
    player,
    fits,
  };
}

/** Gives a player, or the path of a file. */
async function locate(
  typed: string | undefined,
  options: EditionOptions,
  purpose: Purpose,
): Promise<FoundPlayer | string> {
  // An unset variable in a batch file gives "", which must not mean whoever played last.
  if (typed?.trim() === '')
    throw new GemtoolError('usage', 'the name of the save is empty', { hint: 'a player or a path' });
  const place = typed === undefined ? undefined : resolveTypedPath(typed);
  const looksLikePath = /[\\/]|\.(dat|txt|csv)$|^\.\.?$/i.test(typed ?? '') || isNamedAsPicture(typed ?? '');
  if (place && looksLikePath && exists(place)) return locatePath(place, purpose);
  try {
    const data = await findDataFolder(options, purpose);
    return { ...(await pickAnyPlayer(data, typed, purpose)), edition: data.edition, data };
  } catch (error) {
    if (place && (looksLikePath || exists(place))) return locatePath(place, purpose);
    throw error;
  }
}

/** For a purpose that takes a save that is gone, a data folder that was named may be gone too. */
export async function findDataFolder(options: EditionOptions, purpose: Purpose): Promise<DataFolder> {
  // A path needs no search for editions, so it does not pay for loading one.
  const { resolveDataFolder } = await import('../install/resolve.js');
  if (!PURPOSES[purpose].mayBeGone) return resolveDataFolder(options);
  const named = (await import('../install/narrow.js')).namedDataFolder(options);
  if (named !== undefined && !exists(named)) return { edition: 'custom', ...dataFolderAt(named) };
  return resolveDataFolder(options).catch(async (error: unknown) => {
    throw (await loadMemory()).pointToGoneFolders(error);
  });
}

/** Most commands never ask what the timeline remembers, so it is loaded late. */
function loadMemory(): Promise<typeof import('./remembered.js')> {
  return import('./remembered.js');
}

async function pickAnyPlayer(data: GameFolder, typed: string | undefined, purpose: Purpose): Promise<Player> {
  const recall = async (): Promise<Player[]> => listPlayers(data, (await loadMemory()).recallPlayers(data));
  if (PURPOSES[purpose].mayBeGone) return pickPlayer(await recall(), typed, data);
  const present = listPlayers(data);
  try {
    return pickPlayer(present, typed, data);
  } catch (error) {
    const known = typed !== undefined || present.length === 0 ? await recall() : [];
    const gone = typed === undefined ? known.at(0) : findPlayer(known, typed);
    if (!gone) throw error;
    throw new GemtoolError('not-found', `${gone.name} is no longer in ${data.path}`, {
      ways: [{ task: 'rescue', save: gone.name, why: 'to bring that player back' }],
    });
  }
}

async function locatePath(place: string, purpose: Purpose): Promise<FoundPlayer | string> {
  if (isFolder(joinAnyCase(place, 'users'))) {
    throw new GemtoolError('usage', `${place} is a data folder, not a save`, {
      ways: [{ options: { dataDir: place } }],
    });
  }
  const isGonePlayer = PURPOSES[purpose].mayBeGone && !/\.\w+$/.test(place) && dataAbove(place) !== undefined;
  return isFolder(place) || isGonePlayer ? playerAt(place, purpose) : place;
}

async function playerAt(folder: string, purpose: Purpose): Promise<FoundPlayer> {
  const data = dataAbove(folder);
  const { isDataFolder, recallPlayers } = await loadMemory();
  const remembered = data && PURPOSES[purpose].mayBeGone ? recallPlayers(data) : [];
  const siblings = data && isDataFolder(data, folder) ? listPlayers(data, remembered) : [];
  const player = siblings.find(({ folders }) => folders.some((one) => isSamePath(one, folder)));
  return player
    ? { ...player, edition: null, data }
    : { name: path.basename(folder), folders: [folder], playedLast: false, edition: null };
}

function dataAbove(folder: string): GameFolder | undefined {
  const users = path.dirname(folder);
  return isSameName(path.basename(users), 'users') ? dataFolderAt(path.dirname(users)) : undefined;
}

function checkFile(file: string, { mode }: SaveOptions, purpose: Purpose): string {
  const [entry, slot] = [statIfThere(file), slotOfFileName(path.basename(file))];
  if (entry ? !entry.isFile() : !PURPOSES[purpose].mayBeGone) {
    throw new GemtoolError('not-found', `there is no save at ${file}`, {
      ways: [
        { why: 'check the path' },
        slot === 'classic'
          ? { task: 'rescue', why: 'after a game over' }
          : { task: 'backups', options: { all: true }, why: 'for what can be restored' },
      ],
    });
  }
  if (mode === undefined || slot === undefined || fitsMode(slot, mode)) return file;
  throw new GemtoolError('usage', `the mode ${mode} contradicts the path, which names the ${slot} save`, {
    hint: "the path alone, or the player's folder with the mode",
  });
}
