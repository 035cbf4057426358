import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { takeTwistFrames } from '../../bench/games/twist/frames.js';
import { cachedFolder } from '../cache.js';

/** The benchmark's frames have seeds from 1,000 up. A modder's counters can go past the game's 20. */
const SHOOTS = [
  { count: 260, zoom: 1, specialShare: 0.7 },
  { count: 220, zoom: 1, specialShare: 0.2, plays: true },
  { count: 200, zoom: 1.5, specialShare: 0.7 },
  { count: 80, zoom: 1.25, specialShare: 0.25, plays: true, mode: 'blitz' },
  { count: 120, zoom: 2, specialShare: 0.7 },
  { count: 80, zoom: 1.25, specialShare: 0.7, counters: [0, 99] },
  { count: 100, zoom: 1.75, specialShare: 0.15, plays: true },
  { count: 60, zoom: 2.5, specialShare: 0.6 },
  { count: 60, zoom: 1, specialShare: 0.6, webGl: true },
  // A bomb shakes and flashes as it runs out, which is when its number matters most.
  { count: 160, zoom: 1, specialShare: 0.6, counters: [0, 4] },
  { count: 160, zoom: 1.25, specialShare: 0.35, counters: [2, 5], plays: true },
].map((shoot, seed) => ({ ...shoot, seed }));

/** Frames of the Flash Twist, each with its `file` and the game's own labels. */
export async function gatherTwistFrames(shoots = SHOOTS) {
  const frames = [];
  for (const shoot of shoots) {
    const folder = await cachedFolder(`twist-frames/${shoot.seed}`, async (draft) => {
      const labels = [];
      for await (const { png, ...label } of takeTwistFrames(shoot)) {
        writeFileSync(path.join(draft, `${labels.length}.png`), png);
        labels.push(label);
      }
      writeFileSync(path.join(draft, 'frames.json'), JSON.stringify(labels));
    });
    const labels = JSON.parse(readFileSync(path.join(folder, 'frames.json'), 'utf8'));
    frames.push(...labels.map((label, nth) => ({ ...label, file: path.join(folder, `${nth}.png`) })));
  }
  return frames;
}
