import { findBoardOnMonitors } from '../../blitz/desktop/slow-screen.js';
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
