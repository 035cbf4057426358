import path from 'node:path';

/** The data folder that a file lies in, if it lies where a player's saves do: users/<player>/<file>. */
export function dataFolderOf(file: string): string | undefined {
  const users = path.dirname(path.dirname(file));
  return path.basename(users).toLowerCase() === 'users' && /^savegame_/i.test(path.basename(file))
    ? path.dirname(users)
    : undefined;
}
