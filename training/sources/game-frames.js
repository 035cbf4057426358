import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { takeFrames } from '../../bench/games/bejeweled-frames.js';
import { cachedFolder } from '../cache.js';

const SHOOTS = [
  { mode: 'speed', webGl: false, count: 1500, seed: 1 },
  { mode: 'classic', webGl: false, count: 700, seed: 2 },
  { mode: 'speed', webGl: true, count: 500, seed: 3 },
  { mode: 'classic', webGl: true, count: 250, seed: 4 },
];
const SETTLED_SHARE = 0.4;

/** Frames of the browser Bejeweled, each with its `file`, its `board` and the game's own list of `gems`. */
export async function gatherGameFrames() {
  const frames = [];
  for (const shoot of SHOOTS) {
    const name = `${shoot.mode}${shoot.webGl ? '-webgl' : ''}`;
    const folder = await cachedFolder(name, (draft) => writeFrames(draft, shoot));
    const labels = JSON.parse(readFileSync(path.join(folder, 'frames.json'), 'utf8'));
    frames.push(...labels.map((label, nth) => ({ ...label, file: path.join(folder, `${nth}.png`) })));
  }
  return frames;
}

async function writeFrames(folder, shoot) {
  const labels = [];
  for await (const { png, ...label } of takeFrames({ ...shoot, settledShare: SETTLED_SHARE })) {
    writeFileSync(path.join(folder, `${labels.length}.png`), png);
    labels.push(label);
  }
  writeFileSync(path.join(folder, 'frames.json'), JSON.stringify(labels));
}
