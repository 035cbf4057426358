// The gems of the Flash Blitz. Ruffle shows nothing of the game's state, so its frames cannot be labelled.
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import { encodePng } from '#dist/image/png.js';
import { GAMES } from '../../bench/games/games.js';
import { openGame } from '../../bench/games/open-game.js';
import { cachedFolder } from '../cache.js';

const TAG = { end: 0, showFrame: 1, place: 26, bitmap: 36 };
/** Shapes, bitmaps and sprites: what a picture needs, and none of the game's scripts. */
const DEFINITIONS = [2, 20, 21, 22, 32, 35, 36, 39, 46, 83];
/** The id of each colour's still bitmap. Its multiplier disc follows, and then the frames of its spin. */
const GEM_IDS = { R: 55, O: 124, Y: 186, B: 229, W: 280, P: 327, G: 372 };
const BITMAPS_A_GEM = 11;
/** These two are vectors, so Ruffle draws them for us, on black. Placed at `x` and `y`, they centre on `middle`. */
const ANIMATIONS = {
  hypercube: { id: 470, x: 82, y: 81, middle: 100 },
  sparkle: { id: 106, x: 250, y: 164, middle: 250 },
};
const [STAGE_Y, SHOT_SIZE, SHOTS] = [100, 82, 80];
const TWIPS = 20;

/** Paths of PNG files by name: a letter, a letter with "-disc", "hypercube" and "sparkle". */
export async function gatherFlashSprites() {
  const folder = await cachedFolder('flash', async (draft) => {
    const movie = readMovie(GAMES.blitz.movie());
    writeBitmaps(draft, movie);
    await writeAnimations(draft, movie);
  });
  const files = {};
  for (const file of readdirSync(folder).sort())
    (files[file.split('.')[0]] ??= []).push(path.join(folder, file));
  return files;
}

function readMovie(file) {
  const body = inflateSync(file.subarray(8));
  // The stage's rectangle, the frame rate and the frame count.
  const header = body.subarray(0, Math.ceil((5 + 4 * (body[0] >> 3)) / 8) + 4);
  const tags = [];
  for (let at = header.length; at < body.length;) {
    const word = body.readUInt16LE(at);
    const isLong = (word & 63) === 63;
    const start = at + (isLong ? 6 : 2);
    at = start + (isLong ? body.readUInt32LE(at + 2) : word & 63);
    tags.push({ code: word >> 6, data: body.subarray(start, at) });
  }
  return { header, tags };
}

function writeBitmaps(folder, { tags }) {
  const bitmaps = tags.filter(({ code }) => code === TAG.bitmap).map(({ data }) => data);
  for (const [letter, id] of Object.entries(GEM_IDS)) {
    const first = bitmaps.findIndex((bitmap) => bitmap.readUInt16LE(0) === id);
    bitmaps.slice(first, first + BITMAPS_A_GEM).forEach((bitmap, nth) => {
      // Stored as ARGB, with the alpha multiplied in.
      const stored = inflateSync(bitmap.subarray(7));
      const data = Uint8ClampedArray.from(stored, (_, at) =>
        at % 4 === 3 ? stored[at - 3] : (255 * stored[at + 1]) / stored[at & ~3],
      );
      const image = { width: bitmap.readUInt16LE(3), height: bitmap.readUInt16LE(5), data };
      writeFileSync(path.join(folder, `${letter}${nth === 1 ? '-disc' : ''}.${nth}.png`), encodePng(image));
    });
  }
}

async function writeAnimations(folder, movie) {
  const rig = await openGame({ movie: () => showcase(movie), background: '#000000' });
  await sleep(5000);
  for (let nth = 0; nth < SHOTS; nth++) {
    for (const [name, { middle }] of Object.entries(ANIMATIONS)) {
      const clip = {
        x: middle - SHOT_SIZE / 2,
        y: STAGE_Y - SHOT_SIZE / 2,
        width: SHOT_SIZE,
        height: SHOT_SIZE,
      };
      await rig.page.screenshot({ path: path.join(folder, `${name}.${nth}.png`), clip });
    }
  }
  await rig.close();
}

/** A movie that only shows the animations. */
function showcase({ header, tags }) {
  const placings = Object.values(ANIMATIONS).map(({ id, x, y }, layer) => {
    // A matrix with no scale or turn, and two offsets of 16 bits.
    const matrix = ((16n << 32n) | (BigInt(x * TWIPS) << 16n) | BigInt(y * TWIPS)) << 1n;
    const data = Buffer.from([0x06, layer + 1, 0, id & 255, id >> 8, 0, 0, 0, 0, 0]);
    data.writeUIntBE(Number(matrix), 5, 5);
    return { code: TAG.place, data };
  });
  const ending = [TAG.showFrame, TAG.end].map((code) => ({ code, data: Buffer.alloc(0) }));
  const kept = [...tags.filter(({ code }) => DEFINITIONS.includes(code)), ...placings, ...ending];
  const file = Buffer.concat([Buffer.from('FWS\x09\0\0\0\0'), header, ...kept.flatMap(writeTag)]);
  file.writeUInt32LE(file.length, 4);
  file.writeUInt16LE(1, 8 + header.length - 2);
  return file;
}

function writeTag({ code, data }) {
  const head = Buffer.alloc(6);
  head.writeUInt16LE((code << 6) | 63);
  head.writeUInt32LE(data.length, 2);
  return [head, data];
}
