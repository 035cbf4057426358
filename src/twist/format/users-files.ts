import { isSameName } from '../../names.js';
import { USERS_FILE } from './player-files.js';
import { folderNameOf, parseUsers } from './users.js';

/** A whole `users` folder: each file by its path there, such as "Ann/profile.dat". */
export type UsersFiles = ReadonlyMap<string, Uint8Array>;

export interface HeldPlayer {
  /** From users.dat, or else the folder's name. */
  name: string;
  folder: string;
  isListed: boolean;
}

/** In any letter case, as on Windows. */
export function findFile(files: UsersFiles, wanted: string): { name: string; bytes: Uint8Array } | undefined {
  const name = files.has(wanted) ? wanted : [...files.keys()].find((other) => isSameName(other, wanted));
  return name === undefined ? undefined : { name, bytes: files.get(name)! };
}

export function playersIn(files: UsersFiles): HeldPlayer[] {
  return playersAmong(
    [...files.keys()],
    parseUsers(findFile(files, USERS_FILE)?.bytes ?? new Uint8Array()).names,
  );
}

/** Those who are listed, then those who have only a folder. */
export function playersAmong(fileNames: readonly string[], listed: readonly string[]): HeldPlayer[] {
  const players = listed.map((name) => ({ name, folder: folderNameOf(name), isListed: true }));
  for (const folder of new Set(
    fileNames.filter((name) => name.includes('/')).map((name) => name.split('/')[0]),
  )) {
    if (!players.some((player) => isSameName(player.folder, folder)))
      players.push({ name: folder, folder, isListed: false });
  }
  return players;
}

export function isInFolder(name: string, folder: string): boolean {
  return name.includes('/') && isSameName(name.split('/')[0], folder);
}

export function baseName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** Whether it stays inside `users`, and names an ordinary file, on every system. */
export function isPlainName(name: string): boolean {
  return name
    .split('/')
    .every((part) => part !== '' && !/[\\:\p{Cc}]|[. ]$/u.test(part) && !DEVICE.test(part));
}

const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;
