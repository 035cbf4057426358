/* global window */
import { execaNode } from 'execa';
import { BIN, scratchFolder } from '../../test/rigs/cli.js';
import { openGame } from './open-game.js';

/**
 * One game, played by `bin` with real mouse events, or by the game's own autoplayer.
 * Gives the game's own counts beside the bot's summary.
 */
export async function playGame(game, { seconds, autoplay, bin = BIN, args = [], ...display }) {
  const rig = await openGame(game, display);
  try {
    const began = Date.now();
    await rig.page.evaluate(() => (window.seen.presses = window.seen.frames = 0));
    const lost = new AbortController();
    const playing = autoplay
      ? game.autoplay(rig, seconds)
      : runBot(rig, bin, [game.command ?? 'blitz', ...args], seconds, lost.signal);
    await game.start?.(rig);
    await game.watch?.(rig);
    // The wait fails when the page closes on a game that was never lost.
    game.whenLost?.(rig).then(
      () => lost.abort(),
      () => {},
    );
    const bot = await playing;
    const { presses, frames } = await rig.page.evaluate(() => window.seen);
    const fps = Math.round((frames * 1000) / (Date.now() - began));
    return { ...(await game.counts(rig)), presses, fps, bot };
  } finally {
    await rig.close();
  }
}

async function runBot({ display }, bin, args, seconds, cancelSignal) {
  const { stdout } = await execaNode(bin, [...args, '--json', '--seconds', String(seconds)], {
    env: { DISPLAY: display, GEMTOOL_HOME: scratchFolder() },
    stderr: process.env.VERBOSE ? 'inherit' : 'ignore',
    reject: false,
    cancelSignal,
  });
  return JSON.parse(stdout);
}
