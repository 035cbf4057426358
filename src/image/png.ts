import { createInflate } from 'node:zlib';
import pngjs from 'pngjs';
import type { Image } from './picture.js';
import type { ImageFormat } from './format.js';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

export const PNG: ImageFormat = {
  name: 'PNG',
  signature: SIGNATURE,
  measure,
  async decode(file) {
    const { packed, end } = readChunks(file);
    await checkUnpackedSize(packed, unpackedSizeOf(file));
    // Some snipping tools leave bytes after the last chunk, which pngjs refuses.
    const { width, height, data } = pngjs.PNG.sync.read(file.subarray(0, end));
    return { width, height, data };
  },
};

export function encodePng({ width, height, data }: Image): Buffer {
  const png = new pngjs.PNG({ width, height });
  png.data.set(data);
  return pngjs.PNG.sync.write(png);
}

function measure(file: Buffer): { width: number; height: number } {
  const size = { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
  if (file.toString('latin1', 12, 16) !== 'IHDR') throw new Error('it has no header');
  return size;
}

/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;

function readChunks(file: Buffer): { packed: Buffer[]; end: number } {
  const packed: Buffer[] = [];
  for (let at = SIGNATURE.length; ; at += CHUNK_FRAME + file.readUInt32BE(at)) {
    const type = file.toString('latin1', at + 4, at + 8);
    if (type === 'IEND') return { packed, end: at + CHUNK_FRAME };
    if (type === 'IHDR' && at > SIGNATURE.length) throw new Error('it has a second header');
    if (type === 'IDAT') packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
}

/** By colour type. */
const CHANNELS: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = [1, 2, 4, 8, 16];
/** The first column and row of each pass, and its steps. */
const WHOLE = [[0, 0, 1, 1]];
// prettier-ignore
const INTERLACED = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

function unpackedSizeOf(file: Buffer): number {
  const { width, height } = measure(file);
  const [depth, colorType, , , interlace] = file.subarray(24);
  const channels = CHANNELS[colorType];
  if (!channels || !DEPTHS.includes(depth)) throw new Error('its kind of pixel is unknown');
  return (interlace ? INTERLACED : WHOLE).reduce((size, [x, y, across, down]) => {
    const [columns, rows] = [Math.ceil((width - x) / across), Math.ceil((height - y) / down)];
    // Each row starts with a byte that names its filter.
    return columns > 0 ? size + rows * (1 + Math.ceil((columns * channels * depth) / 8)) : size;
  }, 0);
}

/** Some writers pad the last row. */
const SPARE_BYTES = 2 ** 16;

/** A megabyte can unpack to a gigabyte, and pngjs would hold it all. This counts it, and keeps none. */
async function checkUnpackedSize(packed: Buffer[], expected: number): Promise<void> {
  let size = 0;
  for await (const part of createInflate({ chunkSize: 2 ** 18 }).end(Buffer.concat(packed))) {
    size += (part as Buffer).length;
    if (size > expected + SPARE_BYTES) throw new Error('it unpacks to more than its header says');
  }
  if (size < expected) throw new Error('it unpacks to less than its header says');
}
