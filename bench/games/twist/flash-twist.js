/* global window */
// PopCap's free Flash edition of Bejeweled Twist, with its true board and score in reach of the page.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { SHARED } from '../../../test/rigs/needs.js';
import { listClone, readFromClone } from '../clones.js';
import { openGame } from '../open-game.js';
import { hostGame, openGameState, takeOverTime } from './in-page.js';
import { addProbe, reachIntoFlash } from './probe.js';
import { countPlay, plantBomb } from './watch.js';

const CLONE = { repo: 'cv003/popcap', commit: 'af0eafe0' };
const FOLDER = 'games/bejeweledtwist';
/** In the page's pixels, at zoom 1. */
export const BOARD = { x: 151, y: 12, cell: 47, stageWidth: 540 };

/**
 * `mode` is classic or blitz, and `tips` leaves the tip dialogs on. `webGl` is slower, but only it can draw the
 * bomb's wheel: the plain renderer hangs there. With `wheel`, a bomb soon goes off.
 */
export function flashTwist(mode, { tips = false, webGl = false, wheel = false } = {}) {
  const calls = [
    [hostGame, { tips }],
    [reachIntoFlash],
    [takeOverTime],
    [openGameState, BOARD],
    [countPlay, BOARD],
  ];
  return {
    command: 'twist',
    movie: () => addProbe(readFromClone(CLONE, `${FOLDER}/BejeweledTwist.swf`)),
    files: readFiles,
    ...(webGl && {
      renderer: 'wgpu-webgl',
      flags: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--ignore-gpu-blocklist'],
    }),
    init: calls.map(([run, argument]) => `(${run})(${JSON.stringify(argument) ?? ''});`).join('\n'),
    async load({ page, heard }) {
      await heard(/CheckLaunchApp true/);
      await page.waitForFunction(() => window.twist.main().get('mainMenu').value() !== null, null, {
        timeout: 0,
        polling: 200,
      });
    },
    async start(rig) {
      // The menu slides in, and ignores a click that comes before it.
      await clickUntil(rig, mode === 'classic' ? 75 : 462, 200, /FsGameReady|InitLevel/);
      // A new player is shown how to play first.
      if (tips) await clickUntil(rig, 400, 372, /InitLevel/);
      await rig.heard(/Level:InitLevel/);
    },
    async watch({ page }) {
      await page.evaluate(() => window.watchPlay());
      if (wheel) await page.evaluate(plantBomb);
    },
    // The plain renderer hangs where the wheel should appear, so the benchmark stops the bot there.
    ...(!webGl && { whenLost }),
    /** The game has no autoplayer. Its place is taken by one that goes for the best match by colour alone. */
    async autoplay(rig, seconds) {
      const { playBestMatch } = await import(pathToFileURL(path.join(SHARED, 'games/twist-baseline.mjs')));
      await playBestMatch(rig, seconds);
    },
    counts: ({ page }) => page.evaluate(() => window.played()),
  };
}

/** Long enough to count any press that the bot makes after a bomb has gone off. */
const AFTER_BOMB_MS = 20_000;

async function whenLost({ page }) {
  await page.waitForFunction(() => window.played().bombAtLevel, null, { timeout: 0, polling: 1000 });
  await sleep(AFTER_BOMB_MS);
}

async function clickUntil(rig, x, y, word) {
  for (let tries = 0; tries < 100 && !rig.log.some((line) => word.test(line)); tries++) {
    await rig.click(x, y);
    await sleep(1000);
  }
}

/** A game that has been dealt and stands still. In its page, `time` steps it, and `twist` reads and sets it. */
export async function openHeldTwist(mode, { zoom, webGl } = {}) {
  const game = flashTwist(mode, { webGl });
  const rig = await openGame(game, { zoom });
  await game.start(rig);
  await rig.page.evaluate(async () => {
    await window.time.hold();
    window.twist.settle();
  });
  return rig;
}

function readFiles() {
  const files = Object.fromEntries(
    listClone(CLONE, FOLDER).map((file) => [file.slice(FOLDER.length), readFromClone(CLONE, file)]),
  );
  const settings = { api_msn: true, showAds: false };
  const config = String(files['/global/config.xml']).replace(/(id="(\w+)"\s*>)\w+/g, (whole, start, id) =>
    id in settings ? start + settings[id] : whole,
  );
  return { ...files, '/global/config.xml': config };
}
