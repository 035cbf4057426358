import jpeg from 'jpeg-js';
import type { ImageFormat } from './format.js';

/** The markers from C0 to CF start a frame, but for these three tables. */
const TABLE_MARKERS = [0xc4, 0xc8, 0xcc];
const FILL = 0xff;
/** Enough for 64 megapixels; the library's own limit stops at about 20. */
const MAX_MEMORY_MB = 2048;

export const JPEG: ImageFormat = {
  name: 'JPEG',
  signature: [0xff, 0xd8, 0xff],
  measure(file) {
    for (let at = 2; ;) {
      const marker = file.readUInt8(at + 1);
      if (file[at] !== FILL || marker === FILL) at++;
      else if (marker >> 4 !== 0xc || TABLE_MARKERS.includes(marker)) at += 2 + file.readUInt16BE(at + 2);
      else return { width: file.readUInt16BE(at + 7), height: file.readUInt16BE(at + 5) };
    }
  },
  decode(file) {
    const { width, height, data } = jpeg.decode(file, { useTArray: true, maxMemoryUsageInMB: MAX_MEMORY_MB });
    return { width, height, data };
  },
};
