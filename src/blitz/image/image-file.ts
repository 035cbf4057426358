import { open, stat, writeFile } from 'node:fs/promises';
import { GemtoolError, messageOf, systemCode } from '../../errors.js';
import type { Image } from '../picture.js';
import { decodeImage, formatOf } from './decode-image.js';
import { encodePng } from './png.js';

/** 64 megapixels would just fit, uncompressed: in a file at 16 bits a channel, and through a pipe at 8. */
const MAX_MIB = { file: 512, pipe: 192 };
const MIB = 2 ** 20;
const SIGNATURE_BYTES = 8;

export async function loadImage(path: string): Promise<Image> {
  const bytes = await readPicture(path).catch((error: unknown) => {
    throw error instanceof GemtoolError
      ? error
      : explain(error, `cannot read ${path}`, 'there is no such file');
  });
  return decodeImage(bytes, path);
}

export async function savePng(path: string, image: Image): Promise<void> {
  const bytes = encodePng(image);
  await writeFile(path, bytes).catch((error: unknown) => {
    throw explain(error, `cannot write ${path}`, 'its folder does not exist');
  });
}

async function readPicture(path: string): Promise<Buffer> {
  const entry = await stat(path);
  if (!entry.isFile() && !entry.isFIFO()) {
    throw new GemtoolError('bad-image', `${path} is ${entry.isDirectory() ? 'a folder' : 'a device'}`, {
      hint: 'name one PNG, JPEG or BMP file',
    });
  }
  const limit = (entry.isFile() ? MAX_MIB.file : MAX_MIB.pipe) * MIB;
  if (entry.size > limit) throw tooLarge(path, limit);
  const handle = await open(path);
  try {
    // Pages that are never written take no memory.
    const bytes = Buffer.allocUnsafe((entry.size || limit) + 1);
    for (let length = 0; ;) {
      const wanted = Math.min(bytes.length - length, length < SIGNATURE_BYTES ? SIGNATURE_BYTES : Infinity);
      const { bytesRead } = await handle.read(bytes, length, wanted);
      if (bytesRead === 0) return bytes.subarray(0, length);
      length += bytesRead;
      if (length >= SIGNATURE_BYTES) formatOf(bytes, path);
      if (length > limit) throw tooLarge(path, limit);
    }
  } finally {
    await handle.close();
  }
}

function tooLarge(path: string, limit: number): GemtoolError {
  return new GemtoolError('too-large', `${path} is over the limit of ${limit / MIB} MiB for a picture`, {
    hint: 'crop the picture to the game',
  });
}

function explain(cause: unknown, failure: string, absence: string): GemtoolError {
  switch (systemCode(cause)) {
    case 'ENOENT':
    case 'ENOTDIR':
      return new GemtoolError('not-found', `${failure}: ${absence}`, { hint: 'check the path', cause });
    case 'EISDIR':
      return new GemtoolError('io', `${failure}: it is a folder`, { hint: 'add a file name', cause });
    case 'EACCES':
    case 'EPERM':
    case 'EBUSY':
      return new GemtoolError('denied', `${failure}: access is denied`, {
        hint: 'close any program that has it open, or use a folder of your own',
        cause,
      });
    default:
      return new GemtoolError('io', `${failure}: ${messageOf(cause)}`, { hint: 'use another folder', cause });
  }
}
