import jpeg from 'jpeg-js';
import type { ImageFormat } from './format.js';
import { readOrientation, turnUpright } from './orientation.js';

export const JPEG: ImageFormat = {
  name: 'JPEG',
  signature: [0xff, 0xd8, 0xff],
  measure,
  decode(file) {
    const size = measure(file);
    checkBody(file, size.width * size.height);
    // This also bounds any frame that the library finds where we saw none.
    const maxMemoryUsageInMB = 1 + ((size.width + 32) * (size.height + 32) * MOST_BYTES_A_PIXEL) / 2 ** 20;
    const { width, height, data } = jpeg.decode(file, { useTArray: true, maxMemoryUsageInMB });
    const exif = [...readSegments(file)].find(isExif)?.body.subarray(EXIF.length);
    return turnUpright({ width, height, data }, exif && readOrientation(exif));
  },
};

/** Four channels of 32-bit coefficients, their samples twice over, and the result. */
const MOST_BYTES_A_PIXEL = 28;
const MARKER = { fill: 0xff, scan: 0xda, end: 0xd9, exif: 0xe1 };
/** The markers from C0 to CF start a frame, but for these three tables. */
const TABLE_MARKERS = [0xc4, 0xc8, 0xcc];
const EXIF = 'Exif\0\0';

interface Segment {
  marker: number;
  body: Buffer;
}

const isFrame = ({ marker }: Segment): boolean => marker >> 4 === 0xc && !TABLE_MARKERS.includes(marker);
const isExif = ({ marker, body }: Segment): boolean =>
  marker === MARKER.exif && body.toString('latin1', 0, EXIF.length) === EXIF;

function measure(file: Buffer): { width: number; height: number } {
  for (const segment of readSegments(file)) {
    if (isFrame(segment))
      return { width: segment.body.readUInt16BE(3), height: segment.body.readUInt16BE(1) };
  }
  throw new Error('it has no frame');
}

/** A scan's body is its coded pixels. */
function* readSegments(file: Buffer): Generator<Segment> {
  for (let at = findMarker(file, 2); file[at + 1] !== MARKER.end;) {
    const [marker, end] = [file[at + 1], at + 2 + file.readUInt16BE(at + 2)];
    const start = marker === MARKER.scan ? end : at + 4;
    at = findMarker(file, end);
    yield { marker, body: file.subarray(start, at) };
  }
}

/** Passes over padding, and the escapes and restarts within coded pixels. */
function findMarker(file: Buffer, from: number): number {
  for (let at = file.indexOf(MARKER.fill, from); ; at = file.indexOf(MARKER.fill, at + 1)) {
    const next = file.readUInt8(at < 0 ? file.length : at + 1);
    if (next !== 0 && next !== MARKER.fill && next >> 3 !== 0xd0 >> 3) return at;
  }
}

/** Even a blank picture spends a bit on each block of 8 by 8. */
const MOST_PIXELS_A_BYTE = 8 * 64;
/** Each scan passes over the whole picture. Encoders make about ten. */
const MOST_SCANS = 64;

function checkBody(file: Buffer, pixels: number): void {
  let [frames, scans, coded] = [0, 0, 0];
  for (const segment of readSegments(file)) {
    if (isFrame(segment) && ++frames > 1) throw new Error('it has a second frame');
    if (segment.marker !== MARKER.scan) continue;
    if (++scans > MOST_SCANS) throw new Error(`it has over ${MOST_SCANS} scans`);
    coded += segment.body.length;
  }
  if (coded * MOST_PIXELS_A_BYTE < pixels) throw new Error('it holds too little for the size that it claims');
}
