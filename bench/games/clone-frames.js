import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from './games.js';
import { openGame, seedRandom } from './open-game.js';

/** Yields a PNG of a clone's opening board for each seed. A seed always deals the same board. */
export async function* takeOpenings(name, seeds) {
  const rig = await openGame(GAMES[name]);
  try {
    for (const seed of seeds) {
      await rig.page.addInitScript(seedRandom, seed);
      await rig.page.evaluate('localStorage.clear()');
      await rig.page.reload();
      await sleep(3000);
      yield await rig.page.screenshot();
    }
  } finally {
    await rig.close();
  }
}
