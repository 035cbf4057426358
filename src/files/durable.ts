import { closeSync, fsyncSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { sameBytes } from '../bytes.js';
import { systemCode } from '../errors.js';
import { handOver } from './owner.js';
import { bestEffort, discard } from './scratch.js';

/** Writes a scratch file through to the disk, and reads it back. */
export function writeDurably(file: string, bytes: Uint8Array): void {
  discard(file);
  const descriptor = openSync(file, 'wx');
  try {
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  handOver(file);
  if (!sameBytes(readFileSync(file), bytes)) throw new Error('the disk did not keep what was written');
}

/** Makes an empty file. Of all who try at once, the system lets one succeed, and the others get false. */
export function claimName(file: string): boolean {
  try {
    closeSync(openSync(file, 'wx'));
    return true;
  } catch (error) {
    if (systemCode(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Makes a rename in the folder survive a power cut, where the system allows it. Windows does not. */
export function flushFolder(folder: string): void {
  bestEffort(() => {
    const descriptor = openSync(folder, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}
