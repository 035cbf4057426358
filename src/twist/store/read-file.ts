import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { GemtoolError, systemCode } from '../../errors.js';
import { explainFileError, retryWhileLocked } from './file-errors.js';

/** Saves are about 5 to 20 kB, and board files smaller still. */
export const MAX_FILE_BYTES = 1024 * 1024;

/** Reads a save or a board file, refusing one past the size limit. */
export function readSmallFile(file: string): Uint8Array {
  const bytes = readSmallFileIfThere(file);
  if (bytes) return bytes;
  throw new GemtoolError('not-found', `there is no file ${file}`, { hint: 'check the path and its quotes' });
}

export function readSmallFileIfThere(file: string): Uint8Array | undefined {
  try {
    return retryWhileLocked(() => readUpToLimit(file), ['EBUSY']);
  } catch (error) {
    if (systemCode(error) === 'ENOENT' || systemCode(error) === 'ENOTDIR') return undefined;
    throw explainFileError(error, 'read', file);
  }
}

function readUpToLimit(file: string): Uint8Array {
  const descriptor = openSync(file, constants.O_RDONLY);
  try {
    // A pipe has no size to ask for, so the limit is kept while reading.
    const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
    let length = fstatSync(descriptor).size > MAX_FILE_BYTES ? buffer.length : 0;
    while (length < buffer.length) {
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (count === 0) return new Uint8Array(buffer.subarray(0, length));
      length += count;
    }
    throw new GemtoolError('too-large', `${file} is over the limit of 1 MiB for a save or a board file`, {
      hint: 'check that it is the file you meant; a save is about 5 to 20 kB',
    });
  } finally {
    closeSync(descriptor);
  }
}
