import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { slotOfFileName } from '../format/slots.js';
import { folderNameOf, parseUsers, type Users } from '../format/users.js';
import { isSamePath } from '../../files/paths.js';
import { isFolder, joinAnyCase } from '../../files/probe.js';
import { quoteForShell } from '../../files/shell.js';
import { isSameName } from '../../names.js';
import type { DataFolder } from '../install/resolve.js';
import { readFolder, readSmallFileIfThere, statIfThere } from '../../files/read-file.js';

export interface Player {
  /** From users.dat, or else the folder's name. */
  name: string;
  /** The player's folder, after its VirtualStore copy if there is one. Either may be gone. */
  folders: string[];
  playedLast: boolean;
}

/** The players in users.dat, then those known only by a folder, or by a `remembered` path of a backed-up save. */
export function listPlayers(data: DataFolder, remembered: readonly string[] = []): Player[] {
  const roots = usersFolders(data);
  const { names, lastPlayer = '' } = readUsers(data);
  const rememberedFolders = remembered.map((file) => path.dirname(file));
  const folderNames = roots.flatMap((root) => [
    ...readFolder(root).filter((name) => isFolder(path.join(root, name))),
    ...rememberedFolders
      .filter((folder) => isSamePath(path.dirname(folder), root))
      .map((folder) => path.basename(folder)),
  ]);
  const known = [
    ...names.map((name) => ({ name, folder: folderNameOf(name) })),
    ...folderNames.map((folder) => ({ name: folder, folder })),
  ];
  return known
    .filter(
      ({ folder }, index) =>
        index < names.length || known.findIndex((one) => isSameName(one.folder, folder)) === index,
    )
    .map(({ name, folder }) => ({
      name,
      folders: roots.map((root) => joinAnyCase(root, folder)),
      playedLast: isSameName(folderNameOf(lastPlayer), name) || isSameName(lastPlayer, name),
    }));
}

/** By name or folder name. With neither, whoever played last, or the only player. */
export function pickPlayer(players: readonly Player[], typed: string | undefined, data: DataFolder): Player {
  const player = typed === undefined ? pickUsual(players) : findPlayer(players, typed);
  if (player) return player;
  if (players.length === 0) {
    throw new GemtoolError(
      'not-found',
      `no ${typed ? `player named "${typed}", nor any other,` : 'players'} in ${data.path}`,
      {
        hint: '--data-dir with the folder that holds "users", or gemtool doctor',
      },
    );
  }
  const details = [`players there: ${players.map(({ name }) => name).join(', ')}`];
  const likeliest = players.find(({ name }) => typed && plainStart(name) === plainStart(typed)) ?? players[0];
  const hint = `the same command with ${quoteForShell(likeliest.name)}`;
  throw typed === undefined
    ? new GemtoolError('ambiguous', `cannot tell who played last in ${data.path}`, { details, hint })
    : new GemtoolError('not-found', `no player named "${typed}" in ${data.path}`, { details, hint });
}

/** A player's saves by their slot. The VirtualStore copy of a file wins, as it does for the game. */
export function listSaves({ folders }: Player): Map<string, string> {
  const files = folders
    .toReversed()
    .flatMap((folder) => readFolder(folder).map((name) => path.join(folder, name)));
  return bySlot(files.filter((file) => slotOfFileName(path.basename(file)) && isFileThere(file)));
}

export function bySlot(files: readonly string[]): Map<string, string> {
  return new Map(
    files.flatMap((file) => {
      const slot = slotOfFileName(path.basename(file));
      return slot ? [[slot, file] as const] : [];
    }),
  );
}

/** The copy of a file that the game reads, among a folder and its overlay. */
export function findInFolders(folders: readonly string[], name: string): string | undefined {
  return folders.map((folder) => joinAnyCase(folder, name)).find(isFileThere);
}

function isFileThere(file: string): boolean {
  return statIfThere(file)?.isFile() ?? false;
}

/** The overlay's first. */
export function usersFolders({ path: folder, overlay }: Omit<DataFolder, 'edition'>): string[] {
  return [...(overlay ? [overlay] : []), folder].map((root) => joinAnyCase(root, 'users'));
}

function readUsers(data: DataFolder): Users {
  const file = findInFolders(usersFolders(data), 'users.dat');
  return parseUsers((file && readSmallFileIfThere(file)) || new Uint8Array());
}

function pickUsual(players: readonly Player[]): Player | undefined {
  return players.find(({ playedLast }) => playedLast) ?? (players.length === 1 ? players[0] : undefined);
}

export function findPlayer<One extends Pick<Player, 'name' | 'folders'>>(
  players: readonly One[],
  typed: string,
): One | undefined {
  return (
    players.find(({ name }) => isSameName(name, typed)) ??
    players.find(({ folders }) => isSameName(path.basename(folders[0]), typed)) ??
    // Where users.dat has lost the name, the folder that it would have is the only clue.
    players.find(({ name }) => isSameName(name, folderNameOf(typed.normalize())))
  );
}

/** The first letters without their accents, to suggest Zoë.2 for zoe. */
function plainStart(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().slice(0, 2);
}
