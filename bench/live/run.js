// Plays real games in Chromium and gweled under Xvfb, through the built program. Run it on a quiet machine.
import { parseArgs } from 'node:util';
import { startXvfb } from '../../test/rigs/xvfb.js';
import { benchGweled, benchMemory } from './endurance.js';
import { benchGames } from './games.js';

const PARTS = {
  blitz: (display, games) => benchGames(display, games, 'blitz', ['lattice', 'pixel']),
  own: (display, games) => benchGames(display, games, 'own', ['lattice']),
  gweled: benchGweled,
  memory: benchMemory,
};

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '10' } },
  allowPositionals: true,
});
const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!parts.every((part) => part in PARTS) || !(values.games > 0)) {
  console.error(`usage: npm run bench:live -- [--games N] [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}

const { display, stop } = await startXvfb();
for (const part of parts) await PARTS[part](display, Number(values.games));
await stop();
