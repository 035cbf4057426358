import { readlinkSync, realpathSync } from 'node:fs';
import path from 'node:path';

/** The data folder that a file lies in, if it lies where a player's saves do: users/<player>/<file>. */
export function dataFolderOf(file: string): string | undefined {
  const users = path.dirname(path.dirname(file));
  return path.basename(users).toLowerCase() === 'users' && /^savegame_/i.test(path.basename(file))
    ? path.dirname(users)
    : undefined;
}

/** Where a path leads after every link, even if the file or its folders are gone. */
export function followLinks(file: string, linksLeft = MOST_LINKS): string {
  try {
    return realpathSync.native(file);
  } catch {
    const parent = path.dirname(file);
    if (parent === file) return file;
    const folder = followLinks(parent, linksLeft);
    const link = linksLeft > 0 ? readLink(file) : undefined;
    return link
      ? followLinks(path.resolve(folder, link), linksLeft - 1)
      : path.join(folder, path.basename(file));
  }
}

/** Ends a loop of links. */
const MOST_LINKS = 8;

function readLink(file: string): string | undefined {
  try {
    return readlinkSync(file);
  } catch {
    return undefined;
  }
}
