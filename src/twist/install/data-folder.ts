import path from 'node:path';

/** The data folder that a file lies in, if it is one of the game's and lies where the game keeps it. */
export function dataFolderOf(file: string): string | undefined {
  const [name, folder] = [path.basename(file), path.dirname(file)];
  const isShared = /^(users|scores)\.dat$/i.test(name);
  if (!isShared && !/^(savegame_|profile\.dat$)/i.test(name)) return undefined;
  const users = isShared ? folder : path.dirname(folder);
  return path.basename(users).toLowerCase() === 'users' ? path.dirname(users) : undefined;
}
