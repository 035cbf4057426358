import { GemtoolError, messageOf } from '../errors.js';
import type { Image } from './picture.js';
import { BMP } from './bmp.js';
import type { ImageFormat } from './format.js';
import { JPEG } from './jpeg.js';
import { PNG } from './png.js';

const FORMATS = [PNG, JPEG, BMP];
const MAX_MEGAPIXELS = 64;
const HINT = 'take the screenshot again, and save it as PNG';

/** Decodes a PNG, JPEG or BMP, known by its content, to opaque pixels. `name` is for error messages. */
export async function decodeImage(bytes: Uint8Array, name = 'the file'): Promise<Image> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = formatOf(file, name);
  try {
    checkSize(format, file, name);
    return dropAlpha(await format.decode(file));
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

/** Needs only a file's first eight bytes. */
export function formatOf(file: Uint8Array, name: string): ImageFormat {
  const format = FORMATS.find(({ signature }) => signature.every((byte, at) => file[at] === byte));
  if (format) return format;
  const fault = file.length === 0 ? 'is empty' : 'is not a PNG, JPEG or BMP picture';
  throw new GemtoolError('bad-image', `${name} ${fault}`, { hint: HINT });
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

/** A grab of a game's window has whatever alpha the game left there. One sample's board is wholly "clear". */
function dropAlpha(image: Image): Image {
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 255;
  return image;
}
