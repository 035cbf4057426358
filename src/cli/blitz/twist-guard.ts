import { GemtoolError } from '../../errors.js';
import { findPopCapProcesses } from '../../twist/install/processes.js';
import { describeRunning } from '../../twist/install/running.js';
import type { BlitzOptions } from './options.js';

/** Twist's board looks like any other, but a click on it turns a block. With --region the user has said which board. */
export async function refuseBesideTwist({ region, dryRun }: BlitzOptions): Promise<void> {
  const twist = !region && !dryRun && (await findPopCapProcesses())?.find(({ isTwist }) => isTwist);
  if (!twist) return;
  throw new GemtoolError('game-running', describeRunning(twist), {
    details: ['The bot cannot play Twist. A click there turns a block, and could lose your game.'],
    hint: "close Twist, or give the other game's board with --region x,y,w,h",
  });
}
