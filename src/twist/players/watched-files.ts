import path from 'node:path';
import { isFile, isFolder, listNames } from '../../files/probe.js';
import { playerFileNamed } from '../format/player-files.js';
import { slotOfFileName } from '../format/slots.js';
import { findDataFolder, locatePlayer, locateSlot, type SaveOptions } from './locate.js';
import { usersFolders } from './players.js';

export interface WatchedFiles {
  /** A data folder, a player's folder or one file. */
  place: string;
  listFiles: () => string[];
}

/** With nothing named, every file of every player. A save need not be there yet. */
export async function chooseWatchedFiles(
  typed: string | undefined,
  options: SaveOptions,
): Promise<WatchedFiles> {
  const isFilePath = /\.dat$/i.test(typed?.trim() ?? '');
  if (isFilePath || options.mode !== undefined) {
    const slot = options.mode ?? slotOfFileName(path.basename(typed ?? '')) ?? 'classic';
    const { file, twin } = await locateSlot(typed, options, slot);
    return { place: file, listFiles: () => [file, ...(twin ? [twin] : [])].filter(isFile) };
  }
  if (typed !== undefined) {
    const { folders } = await locatePlayer(typed, options, 'remembered');
    return { place: folders[folders.length - 1], listFiles: () => folders.flatMap(gameFilesIn) };
  }
  const data = await findDataFolder(options, 'remembered');
  const foldersIn = (root: string): string[] => [
    root,
    ...listNames(root)
      .map((name) => path.join(root, name))
      .filter(isFolder),
  ];
  return { place: data.path, listFiles: () => usersFolders(data).flatMap(foldersIn).flatMap(gameFilesIn) };
}

function gameFilesIn(folder: string): string[] {
  return listNames(folder)
    .filter((name) => slotOfFileName(name) ?? playerFileNamed(name))
    .map((name) => path.join(folder, name));
}
