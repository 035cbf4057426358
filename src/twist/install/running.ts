import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isInside, isSamePath } from '../../files/paths.js';
import { isFolder } from '../../files/probe.js';
import { inferInstalls } from './places.js';
import { findPopCapProcesses, type PopCapProcess } from './processes.js';

/** Refuses a write into a data folder while Twist runs. Where we cannot tell, the write goes ahead. */
export async function refuseWhileRunning(dataFolder: string): Promise<void> {
  const game = await findRunningGame(dataFolder);
  if (game === undefined) return;
  throw new GemtoolError('game-running', `Bejeweled Twist is running (${game.name}, process ${game.pid})`, {
    details: [
      'It overwrites a save when you leave the board, so this edit could be lost.',
      'Editing while the game is at its menu is safe.',
    ],
    hint: 'close the game, or go to its menu and add --while-running',
  });
}

/** A process of Twist that may be using the data folder. */
export async function findRunningGame(dataFolder: string): Promise<PopCapProcess | undefined> {
  return (await findPopCapProcesses())?.find((found) => found.isTwist && mayUse(found, dataFolder));
}

// A game in one Wine prefix never touches another's saves. But a sandbox can give its prefix
// a path that we cannot see, and a prefix's data folder can be a link out of it.
function mayUse({ prefix }: PopCapProcess, dataFolder: string): boolean {
  if (prefix === undefined || !isFolder(prefix) || isInside(prefix, dataFolder)) return true;
  return inferInstalls(path.join(prefix, 'drive_c')).some(({ data }) => data && isSamePath(data, dataFolder));
}
