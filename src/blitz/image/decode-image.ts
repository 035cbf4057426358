import { GemtoolError, messageOf } from '../../errors.js';
import type { Image } from '../picture.js';
import { BMP } from './bmp.js';
import type { ImageFormat } from './format.js';
import { JPEG } from './jpeg.js';
import { PNG } from './png.js';

const FORMATS = [PNG, JPEG, BMP];
const MAX_MEGAPIXELS = 64;
const HINT = 'take the screenshot again, and save it as PNG';

/** Decodes a PNG, JPEG or BMP, known by its content, to opaque pixels. `name` is for error messages. */
export function decodeImage(bytes: Uint8Array, name = 'the file'): Image {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = FORMATS.find(({ signature }) => signature.every((byte, at) => file[at] === byte));
  if (!format) {
    const fault = file.length === 0 ? 'is empty' : 'is not a PNG, JPEG or BMP picture';
    throw new GemtoolError('bad-image', `${name} ${fault}`, { hint: HINT });
  }
  try {
    checkSize(format, file, name);
    return flatten(format.decode(file));
  } catch (error) {
    if (error instanceof GemtoolError) throw error;
    // A RangeError is Buffer's word for a read past the end.
    const reason = error instanceof RangeError ? 'it ends too soon' : messageOf(error);
    throw new GemtoolError('bad-image', `${name} is a cut-off or damaged ${format.name}`, {
      details: [`${reason} (${file.length} bytes)`],
      hint: HINT,
      cause: error,
    });
  }
}

function checkSize(format: ImageFormat, file: Buffer, name: string): void {
  const { width, height } = format.measure(file);
  if (width <= 0 || height <= 0) throw new Error(`its header gives a size of ${width}x${height}`);
  if (width * height <= MAX_MEGAPIXELS * 1e6) return;
  throw new GemtoolError(
    'too-large',
    `${name} is ${width}x${height}, over the limit of ${MAX_MEGAPIXELS} megapixels`,
    { hint: 'crop the picture to the game' },
  );
}

/** Lays the picture on black. Screen grabbers fill alpha with 0 or any one value, so the highest means opaque. */
function flatten(image: Image): Image {
  const { data } = image;
  let opaque = 0;
  for (let at = 3; at < data.length && opaque < 255; at += 4) opaque = Math.max(opaque, data[at]);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha < opaque) for (let to = at; to < at + 3; to++) data[to] = (data[to] * alpha) / opaque;
    data[at + 3] = 255;
  }
  return image;
}
