import { access, constants, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { savePng } from '../../blitz/image/index.js';
import type { BotEvent } from '../../blitz/player/table.js';
import { GemtoolError, messageOf } from '../../errors.js';
import { nameSwap } from '../../terminal/blitz-board.js';

/** Makes the folder, and gives a function that keeps the frame on which a refused swap was chosen. */
export async function openRecorder(
  folder: string,
): Promise<(event: BotEvent & { type: 'refused' }) => Promise<void>> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (cause) {
    throw new GemtoolError('io', `cannot record into ${folder}: ${messageOf(cause)}`, {
      hint: 'a folder of your own for --record',
      cause,
    });
  }
  return ({ swap, image }) => {
    const time = new Date().toISOString().replace(/[-:.Z]/g, '');
    return savePng(path.join(folder, `refused-${time}-${nameSwap(swap)}.png`), image);
  };
}
