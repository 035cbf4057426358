import type { Image } from './picture.js';
import type { ImageFormat } from './format.js';

export const BMP: ImageFormat = { name: 'BMP', signature: [0x42, 0x4d], measure: readHeader, decode };

const FILE_HEADER = 14;
/** The sizes of the OS/2 header and of the usual Windows one. */
const HEADER = { core: 12, info: 40 };
const HEADER_SIZES = [12, 40, 52, 56, 64, 108, 124];
const COMPRESSION = { none: 0, runs8: 1, runs4: 2, masks: 3, alphaMasks: 6 };
const DEPTHS = [1, 2, 4, 8, 16, 24, 32];
/** Red, green and blue, where the file gives none. */
const MASKS_16 = [0x7c00, 0x3e0, 0x1f];
const MASKS_24 = [0xff0000, 0xff00, 0xff];

interface Header {
  size: number;
  width: number;
  height: number;
  topDown: boolean;
  depth: number;
  compression: number;
  pixelsAt: number;
}

type PixelReader = (x: number, row: number) => number;

function readHeader(file: Buffer): Header {
  const size = file.readUInt32LE(FILE_HEADER);
  if (!HEADER_SIZES.includes(size)) throw new Error('its header is of no known kind');
  const core = size === HEADER.core;
  const height = core ? file.readUInt16LE(20) : file.readInt32LE(22);
  return {
    size,
    width: core ? file.readUInt16LE(18) : file.readInt32LE(18),
    height: Math.abs(height),
    topDown: height < 0,
    depth: file.readUInt16LE(core ? 24 : 28),
    compression: core ? COMPRESSION.none : file.readUInt32LE(30),
    pixelsAt: file.readUInt32LE(10),
  };
}

function decode(file: Buffer): Image {
  const header = readHeader(file);
  const { width, height, depth, compression } = header;
  if (!DEPTHS.includes(depth) || !Object.values(COMPRESSION).includes(compression)) {
    throw new Error(`it claims ${depth} bits a pixel and compression ${compression}`);
  }
  const inRuns = compression === COMPRESSION.runs8 || compression === COMPRESSION.runs4;
  const pixelAt = inRuns ? unpackRuns(file, header) : readRows(file, header);
  const palette = depth <= 8 ? readPalette(file, header) : undefined;
  const masks = palette ? MASKS_24 : readMasks(file, header);
  const shifts = masks.map((mask) => 31 - Math.clz32(mask & -mask));
  const scales = masks.map((mask, channel) => (mask === 0 ? 0 : 255 / (mask >>> shifts[channel])));
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const value = pixelAt(x, header.topDown ? y : height - 1 - y);
      const pixel = palette ? palette[value] : value;
      for (let c = 0; c < 3; c++) data[at++] = ((pixel & masks[c]) >>> shifts[c]) * scales[c];
    }
  }
  return { width, height, data };
}

function readPalette(file: Buffer, { size, depth, pixelsAt }: Header): Uint32Array {
  const entry = size === HEADER.core ? 3 : 4;
  return new Uint32Array(1 << depth).map((_, index) => {
    const at = FILE_HEADER + size + index * entry;
    return at < pixelsAt ? file.readUIntLE(at, 3) : 0;
  });
}

function readMasks(file: Buffer, { depth, compression }: Header): number[] {
  if (compression === COMPRESSION.none) return depth === 16 ? MASKS_16 : MASKS_24;
  return [0, 4, 8].map((offset) => file.readUInt32LE(FILE_HEADER + HEADER.info + offset));
}

function readRows(file: Buffer, { width, height, depth, pixelsAt }: Header): PixelReader {
  const stride = Math.ceil((width * depth) / 32) * 4;
  const end = pixelsAt + stride * (height - 1) + Math.ceil((width * depth) / 8);
  if (end > file.length) throw new Error(`its pixels need ${end} bytes`);
  if (depth >= 8) return (x, row) => file.readUIntLE(pixelsAt + row * stride + x * (depth / 8), depth / 8);
  return (x, row) => {
    const byte = file[pixelsAt + row * stride + ((x * depth) >> 3)];
    return (byte >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
  };
}

/** After a count of 0, the next byte is one of these, or else the length of a literal stretch. */
const ESCAPE = { endOfRow: 0, endOfPicture: 1, jump: 2 };

function unpackRuns(file: Buffer, { width, height, depth, pixelsAt }: Header): PixelReader {
  const pixels = new Uint8Array(width * height);
  let [at, x, row] = [pixelsAt, 0, 0];
  const put = (byte: number, nth: number): void => {
    if (x < width) pixels[row * width + x] = depth === 8 ? byte : nth % 2 ? byte & 15 : byte >> 4;
    x++;
  };
  while (row < height) {
    const [count, value] = [file.readUInt8(at++), file.readUInt8(at++)];
    if (count > 0) for (let nth = 0; nth < count; nth++) put(value, nth);
    else if (value === ESCAPE.endOfPicture) break;
    else if (value === ESCAPE.endOfRow) [x, row] = [0, row + 1];
    else if (value === ESCAPE.jump) [x, row] = [x + file.readUInt8(at++), row + file.readUInt8(at++)];
    else {
      for (let nth = 0; nth < value; nth++) put(file.readUInt8(at + ((nth * depth) >> 3)), nth);
      at += Math.ceil((value * depth) / 16) * 2;
    }
  }
  // The format lets a picture end early, but two bytes must not claim 64 megapixels.
  if (2 * (row + 1) < height) throw new Error(`it holds ${row} of its ${height} rows`);
  return (column, line) => pixels[line * width + column];
}
