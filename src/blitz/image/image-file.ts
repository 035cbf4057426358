import { readFile, stat, writeFile } from 'node:fs/promises';
import { GemtoolError, messageOf, systemCode } from '../../errors.js';
import type { Image } from '../picture.js';
import { decodeImage } from './decode-image.js';
import { encodePng } from './png.js';

/** 64 megapixels, uncompressed at 16 bits a channel, would just fit. */
const MAX_FILE_MIB = 512;

export async function loadImage(path: string): Promise<Image> {
  return decodeImage(await readPicture(path), path);
}

export async function savePng(path: string, image: Image): Promise<void> {
  const bytes = encodePng(image);
  await writeFile(path, bytes).catch((error: unknown) => {
    throw explain(error, `cannot write ${path}`, 'its folder does not exist');
  });
}

async function readPicture(path: string): Promise<Buffer> {
  const fail = (error: unknown): never => {
    throw explain(error, `cannot read ${path}`, 'there is no such file');
  };
  const entry = await stat(path).catch(fail);
  if (!entry.isFile() && !entry.isFIFO()) {
    throw new GemtoolError('bad-image', `${path} is ${entry.isDirectory() ? 'a folder' : 'a device'}`, {
      hint: 'name one PNG, JPEG or BMP file',
    });
  }
  if (entry.size > MAX_FILE_MIB * 2 ** 20) {
    throw new GemtoolError('too-large', `${path} is over the limit of ${MAX_FILE_MIB} MiB for a picture`, {
      hint: 'crop the picture to the game',
    });
  }
  return readFile(path).catch(fail);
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
