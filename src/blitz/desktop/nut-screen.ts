import type { Image as NutImage } from '@nut-tree-fork/nut-js';
import { GemtoolError, messageOf } from '../../errors.js';
import type { Image, Rectangle } from '../picture.js';
import type { Screen } from '../player/ports.js';
import type { Nut } from './native.js';

/** The main screen through nut-js: about a millisecond for a board. */
export function nutScreen(nut: Nut): Screen {
  return {
    async grab(wanted) {
      try {
        const region = wanted ?? (await mainScreenOf(nut));
        const { x, y, width, height } = region;
        return { image: toRgba(await nut.screen.grabRegion(new nut.Region(x, y, width, height))), region };
      } catch (cause) {
        throw new GemtoolError('no-desktop', `the screen could not be grabbed: ${messageOf(cause)}`, {
          hint: 'unlock the screen, or use: gemtool blitz --capture screenshot-desktop',
          cause,
        });
      }
    },
  };
}

export async function mainScreenOf(nut: Nut): Promise<Rectangle> {
  return { x: 0, y: 0, width: await nut.screen.width(), height: await nut.screen.height() };
}

// nut-js gives BGRx, with padded rows on macOS. Each grab has its own buffer, so it is converted in place.
function toRgba({ width, height, byteWidth, data }: NutImage): Image {
  const pixels = new Int32Array(data.buffer, data.byteOffset, data.length >> 2);
  const stride = byteWidth >> 2;
  for (let y = 0, to = 0; y < height; y++) {
    for (let from = y * stride, end = from + width; from < end; from++) {
      const pixel = pixels[from];
      pixels[to++] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
  }
  return { width, height, data: data.subarray(0, width * height * 4) };
}
