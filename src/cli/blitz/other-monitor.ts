import { findBoardOnMonitors } from '../../blitz/desktop/slow-screen.js';
import type { BotEvent } from '../../blitz/player/table.js';
import { GemtoolError } from '../../errors.js';

/** The error for a board that is on a monitor which the bot cannot reach, if there is one. */
export async function findBoardOutOfReach(): Promise<GemtoolError | undefined> {
  const monitor = await findBoardOnMonitors();
  if (monitor === undefined) return undefined;
  return new GemtoolError(
    'no-board',
    `the board is on the monitor ${monitor}, and the bot reaches only the main one`,
    {
      hint: "move the game's window to the main monitor, or make that monitor the main one in the display settings",
    },
  );
}

/** Follows the wait for a board. If it drags on, looks once at the other monitors, so that the user need not sit it out. */
export function watchOtherMonitors(say: (line: string) => void): (event: BotEvent) => void {
  let [misses, isWaiting] = [0, true];
  return (event) => {
    isWaiting = event.type === 'waiting' && event.needs === 'board';
    if (!isWaiting || ++misses !== MISSES_BEFORE_LOOKING) return;
    void findBoardOutOfReach().then(
      (problem) => problem && isWaiting && say(`${problem.message}: ${problem.hint}`),
    );
  };
}

/** About three seconds. */
const MISSES_BEFORE_LOOKING = 12;
