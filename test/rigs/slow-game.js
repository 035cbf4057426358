import { closeSync, openSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Writes as the game does: it empties the file, and fills it in place. */
export async function writeInPieces(file, bytes, pauseMs, pieces = 4) {
  const descriptor = openSync(file, 'w');
  const size = Math.ceil(bytes.length / pieces);
  for (let start = 0; start < bytes.length; start += size) {
    await sleep(pauseMs);
    writeSync(descriptor, bytes.subarray(start, start + size));
  }
  closeSync(descriptor);
}
