import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { followLinks } from '../../files/paths.js';
import { exists, joinAnyCase } from '../../files/probe.js';
import {
  FOLDER_LIMITS,
  MAX_FILE_BYTES,
  readFolder,
  readSmallFileIfThere,
  statIfThere,
} from '../../files/read-file.js';
import { foldName } from '../../names.js';
import { isPlainName, type UsersFiles } from '../format/users-files.js';
import type { DataFolder } from '../install/resolve.js';
import { usersFolders } from './players.js';

type Place = Omit<DataFolder, 'edition'>;

/** Every file that the game would see in `users`. */
export function readUsersFolder(data: Place, warn: (message: string) => void): UsersFiles {
  const files = new Map<string, Uint8Array>();
  const taken = new Set<string>();
  const visited = new Set<string>();
  let total = 0;
  const readInto = (folder: string, prefix: string): void => {
    if (visited.has(followLinks(folder))) return;
    visited.add(followLinks(folder));
    for (const entry of readFolder(folder).sort()) {
      const [file, name] = [path.join(folder, entry), prefix + entry];
      const stats = statIfThere(file);
      if (!stats || taken.has(foldName(name))) continue;
      if (!isPlainName(name)) warn(`${file} is left out, since Windows allows no such name`);
      else if (stats.isDirectory()) readInto(file, `${name}/`);
      else if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
        warn(`${file} is left out: it is over 1 MiB, or no file`);
      else {
        const bytes = readSmallFileIfThere(file);
        if (!bytes) continue;
        files.set(name, bytes);
        taken.add(foldName(name));
        total += stats.size;
        if (total > FOLDER_LIMITS.mebibytes * 2 ** 20 || files.size > FOLDER_LIMITS.entries)
          throw explainTooMuch(data);
      }
    }
  };
  for (const root of usersFolders(data)) readInto(root, '');
  return files;
}

/** Where the game reads a file of that name. A new one goes where the game last had to write. */
export function pathOfFile(data: Place, name: string): string {
  const places = usersFolders(data).map((root) => joinAnyCase(root, ...name.split('/')));
  return places.find(exists) ?? places[usersFolders(data).findIndex(exists)] ?? places.at(-1);
}

function explainTooMuch(data: Place): GemtoolError {
  return new GemtoolError(
    'too-large',
    `"users" in ${data.path} is over the limit of 64 MiB or 10,000 files`,
    {
      hint: "check that it is the game's data folder, and move what is not the game's out of it",
    },
  );
}
