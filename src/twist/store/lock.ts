import { writeFileSync } from 'node:fs';
import { GemtoolError } from '../../errors.js';
import { explainFileError, sleep } from './file-errors.js';
import { discard, scratchPath, STALE_MS, sweep } from './scratch.js';

/**
 * Runs `act` while no other gemtool holds the lock of that name in that folder.
 *
 * Each writer puts down a claim of its own, and holds the lock if it then sees no other. So a killed writer's
 * claim can be removed at once, and without the race in which two waiters both take over one stale lock file.
 */
export function withLock<Result>(folder: string, name: string, act: () => Result): Result {
  const suffix = `${name}.lock`;
  const claim = scratchPath(folder, suffix);
  const findRival = (): string | undefined =>
    sweep(folder).find((file) => file.endsWith(suffix) && file !== claim);
  const deadline = Date.now() + PATIENCE_MS;
  try {
    for (;;) {
      let rival = findRival();
      if (rival === undefined) {
        putDown(claim, folder);
        rival = findRival();
        if (rival === undefined) return act();
        discard(claim);
      }
      if (Date.now() > deadline) throw explainBusy(rival);
      // A random pause, so that two who collided do not collide again.
      sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  } finally {
    discard(claim);
  }
}

const PATIENCE_MS = 2 * STALE_MS;
const LONGEST_PAUSE_MS = 60;

function putDown(claim: string, folder: string): void {
  try {
    writeFileSync(claim, '');
  } catch (error) {
    throw explainFileError(error, 'write in', folder);
  }
}

function explainBusy(rival: string): GemtoolError {
  return new GemtoolError('busy', 'another gemtool is still writing this save', {
    details: [`its lock is ${rival}`],
    hint: 'run it again when the other has finished',
  });
}
