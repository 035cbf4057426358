import { open, stat } from 'node:fs/promises';
import { GemtoolError } from '../errors.js';
import { explainFileError } from './file-errors.js';

export interface LargeFileKind {
  /** Such as "a picture". */
  noun: string;
  mostMiB: { file: number; pipe: number };
  tooLargeHint: string;
  /** The error for a folder or a device. */
  notAFile: (what: string) => GemtoolError;
  /** Gets the first bytes before the rest are read, and throws to refuse them. */
  checkStart: (bytes: Buffer) => void;
}

/** Reads a file or a pipe, and stops at its limit. */
export async function readLargeFile(file: string, kind: LargeFileKind): Promise<Buffer> {
  try {
    return await readUpToLimit(file, kind);
  } catch (error) {
    throw explainFileError(error, 'read', file);
  }
}

const MIB = 2 ** 20;
const START_BYTES = 8;

async function readUpToLimit(file: string, kind: LargeFileKind): Promise<Buffer> {
  const entry = await stat(file);
  if (!entry.isFile() && !entry.isFIFO()) throw kind.notAFile(entry.isDirectory() ? 'a folder' : 'a device');
  const limit = (entry.isFile() ? kind.mostMiB.file : kind.mostMiB.pipe) * MIB;
  const tooLarge = (): GemtoolError =>
    new GemtoolError('too-large', `${file} is over the limit of ${limit / MIB} MiB for ${kind.noun}`, {
      hint: kind.tooLargeHint,
    });
  if (entry.size > limit) throw tooLarge();
  const handle = await open(file);
  try {
    // Pages that are never written take no memory.
    const bytes = Buffer.allocUnsafe((entry.size || limit) + 1);
    for (let length = 0; ;) {
      const wanted = Math.min(bytes.length - length, length < START_BYTES ? START_BYTES : Infinity);
      const { bytesRead } = await handle.read(bytes, length, wanted);
      if (bytesRead === 0) return bytes.subarray(0, length);
      length += bytesRead;
      if (length >= START_BYTES) kind.checkStart(bytes);
      if (length > limit) throw tooLarge();
    }
  } finally {
    await handle.close();
  }
}
