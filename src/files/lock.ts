import { writeFileSync } from 'node:fs';
import { GemtoolError } from '../errors.js';
import { explainFileError, sleep } from './file-errors.js';
import { discard, scratchPath, sweep } from './scratch.js';

/**
 * Runs `act` while no other gemtool holds the lock of that name in that folder.
 *
 * Each writer puts down a claim of its own, and holds the lock if it then sees no other. So a killed writer's
 * claim can be removed at once, and without the race in which two waiters both take over one stale lock file.
 * A claim is removed only when its process is known to have ended, however old it looks.
 */
export function withLock<Result>(folder: string, name: string, act: () => Result): Result {
  const suffix = `${name}.lock`;
  const claim = scratchPath(folder, suffix);
  const findRival = (thorough = false): string | undefined =>
    sweep(folder, thorough).find((file) => file.endsWith(suffix) && file !== claim);
  // Not the wall clock, which can jump.
  const began = performance.now();
  let nextThoroughLook = began + THOROUGH_EVERY_MS;
  try {
    for (;;) {
      const isThorough = performance.now() > nextThoroughLook;
      let rival = findRival(isThorough);
      if (isThorough) nextThoroughLook = performance.now() + THOROUGH_EVERY_MS;
      if (rival === undefined) {
        putDown(claim, folder);
        rival = findRival();
        if (rival === undefined) return act();
        discard(claim);
      }
      if (performance.now() - began > PATIENCE_MS) throw explainBusy(rival);
      // A random pause, so that two who collided do not collide again.
      sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  } finally {
    discard(claim);
  }
}

const PATIENCE_MS = 60_000;
const THOROUGH_EVERY_MS = 3000;
const LONGEST_PAUSE_MS = 60;

function putDown(claim: string, folder: string): void {
  try {
    writeFileSync(claim, '');
  } catch (error) {
    throw explainFileError(error, 'write in', folder, folder);
  }
}

function explainBusy(rival: string): GemtoolError {
  return new GemtoolError('busy', 'another gemtool is still writing this save', {
    details: [`its lock is ${rival}`],
    hint: 'run it again when the other has finished; if none runs, here or on another machine, delete that lock',
  });
}
