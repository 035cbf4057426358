import type { Image } from './picture.js';

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** How a camera was held, from 1 to 8, as an Exif block says. A damaged block says nothing. */
export function readOrientation(exif: Buffer): number | undefined {
  const view = new DataView(exif.buffer, exif.byteOffset, exif.length);
  const isLittle = exif.toString('latin1', 0, 2) === 'II';
  try {
    const table = view.getUint32(4, isLittle);
    for (let nth = 0; nth < view.getUint16(table, isLittle); nth++) {
      const entry = table + 2 + nth * ENTRY_BYTES;
      if (view.getUint16(entry, isLittle) === ORIENTATION_TAG) return view.getUint16(entry + 8, isLittle);
    }
  } catch {
    // The pixels are still good.
  }
  return undefined;
}

/** The picture as a viewer shows it. */
export function turnUpright(image: Image, orientation = 1): Image {
  if (orientation < 2 || orientation > 8) return image;
  const isSideways = orientation >= 5;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [width, height] = isSideways ? [image.height, image.width] : [image.width, image.height];
  const data = new Uint8Array(image.data.length);
  for (let y = 0, from = 0; y < image.height; y++) {
    const row = flipsY ? image.height - 1 - y : y;
    for (let x = 0; x < image.width; x++) {
      const col = flipsX ? image.width - 1 - x : x;
      const to = 4 * (isSideways ? col * width + row : row * width + col);
      for (let channel = 0; channel < 4; channel++) data[to + channel] = image.data[from++];
    }
  }
  return { width, height, data };
}
