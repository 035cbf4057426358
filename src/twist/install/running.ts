import { GemtoolError } from '../../errors.js';
import { isInside, isSamePath } from './files.js';
import { inferInstalls } from './places.js';
import { findGameProcesses, type GameProcess } from './processes.js';

/** Refuses a write into a data folder while Twist runs. Where we cannot tell, the write goes ahead. */
export async function refuseWhileRunning(dataFolder: string): Promise<void> {
  const game = (await findGameProcesses())?.find((candidate) => mayUse(candidate, dataFolder));
  if (game === undefined) return;
  throw new GemtoolError('game-running', `Bejeweled Twist is running (${game.name}, process ${game.pid})`, {
    details: [
      'It overwrites a save when you leave the board, so this edit could be lost.',
      'Editing while the game is at its menu is safe.',
    ],
    hint: 'close the game, or go to its menu and add --while-running',
  });
}

// A game in one Wine prefix never touches another's saves. A prefix's data folder can be a link out of it.
function mayUse({ prefix }: GameProcess, dataFolder: string): boolean {
  if (prefix === undefined || isInside(prefix, dataFolder)) return true;
  return inferInstalls(`${prefix}/drive_c`).some(({ data }) => data && isSamePath(data, dataFolder));
}
