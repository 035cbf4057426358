// Places that we refuse to write, whatever the options say.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { PLAYER_FILE_MAGIC } from '../format/player-layouts.js';
import { viewOf } from '../format/scalars.js';
import { isFile, isFolder, isInside } from '../install/files.js';
import { storeFolder } from './history.js';

// The game deletes a player whose profile it cannot load.
export function refusePlayerFile(file: string, content: Uint8Array | undefined): void {
  const hasMagic = content && content.length >= 4 && viewOf(content).getUint32(0, true) === PLAYER_FILE_MAGIC;
  if (!hasMagic && !/^(profile|users|scores)\.dat$/i.test(path.basename(file))) return;
  throw new GemtoolError(
    'unsafe',
    `${file} is the game's record of its players, which gemtool never writes`,
    {
      hint: 'a save, such as savegame_classic.dat',
    },
  );
}

export function refuseStoreInUsers(dataFolder: string): void {
  if (!isInside(path.join(dataFolder, 'users'), storeFolder())) return;
  throw new GemtoolError(
    'unsafe',
    `the backups would go in ${storeFolder()}, where the game may delete them`,
    {
      hint: 'set GEMTOOL_HOME to a folder outside "users"',
    },
  );
}

// A device or a pipe would be replaced, not written to.
export function requirePlainFile(file: string): void {
  if (!existsSync(file) || isFile(file)) return;
  throw new GemtoolError('io', `cannot write ${file}: it is a folder or a device, not a file`, {
    hint: 'name a file',
  });
}

export function requireFolder(folder: string): void {
  if (isFolder(folder)) return;
  throw new GemtoolError('not-found', `there is no folder ${folder}`, {
    hint: 'check the path, or make the folder first',
  });
}

export function refuseStoredFile(file: string): void {
  if (!isInside(storeFolder(), file)) return;
  throw new GemtoolError('unsafe', `${file} is among the backups, which are never edited`, {
    hint: '--out with a file elsewhere, or "gemtool save restore" and then the edit',
  });
}
