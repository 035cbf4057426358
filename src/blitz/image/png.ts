import pngjs from 'pngjs';
import type { Image } from '../picture.js';
import type { ImageFormat } from './format.js';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;

export const PNG: ImageFormat = {
  name: 'PNG',
  signature: SIGNATURE,
  measure(file) {
    const size = { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
    if (file.toString('latin1', 12, 16) !== 'IHDR') throw new Error('it has no header');
    return size;
  },
  decode(file) {
    const { width, height, data } = pngjs.PNG.sync.read(file.subarray(0, findEnd(file)));
    return { width, height, data };
  },
};

export function encodePng({ width, height, data }: Image): Buffer {
  const png = new pngjs.PNG({ width, height });
  png.data.set(data);
  return pngjs.PNG.sync.write(png);
}

/** Some snipping tools leave bytes after the last chunk, which pngjs refuses. */
function findEnd(file: Buffer): number {
  for (let at = SIGNATURE.length; ; at += CHUNK_FRAME + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) === 'IEND') return at + CHUNK_FRAME;
  }
}
