/* global window, gApp */
// npm run tune:games -- speed|classic [--games N] [--seconds N] ['{"weight": value}' ...]
// Tries weights in the real game with perfect sight, some forty times as fast as live play.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { browserBejeweled } from '../browser-bejeweled.js';
import { openGame } from '../open-game.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '10' }, seconds: { type: 'string', default: '180' } },
});
const [mode = 'speed', ...trials] = positionals;
const entryPoints = [fileURLToPath(new URL('page.js', import.meta.url))];
const [bundle] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;

const game = browserBejeweled(mode);
const rig = await openGame(game);
try {
  await game.start(rig);
  await rig.page.waitForFunction(() => gApp.mBoard?.mUpdateCnt > 200, null, { timeout: 0 });
  await rig.page.evaluate(bundle.text);
  for (const trial of trials.length > 0 ? trials : ['{}']) {
    const args = [mode === 'speed' ? 'lightning' : mode, Number(values.seconds), JSON.parse(trial)];
    const results = [];
    while (results.length < Number(values.games))
      results.push(await rig.page.evaluate((given) => window.playSighted(...given), args));
    const meanOf = (count) => results.reduce((sum, result) => sum + result[count], 0) / results.length;
    console.log(trial, ...Object.keys(results[0]).map((count) => `${count} ${+meanOf(count).toFixed(2)}`));
  }
} finally {
  await rig.close();
}
