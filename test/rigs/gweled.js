import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { scratchFolder } from './cli.js';
import { findProgram } from './needs.js';
import { stopProcess } from './xvfb.js';

/** Starts a normal game of gweled, a Bejeweled clone that we did not write. */
export async function startGweled(display) {
  const home = scratchFolder();
  mkdirSync(path.join(home, '.config'));
  // It aborts without a sound device.
  writeFileSync(path.join(home, '.asoundrc'), 'pcm.!default { type null }\n');
  writeFileSync(
    path.join(home, '.config/gweled.conf'),
    '[General]\ntile_size=48\nmusic_on=false\nsounds_on=false\n',
  );
  const env = { DISPLAY: display, HOME: home, PATH: process.env.PATH };
  const game = spawn(findProgram('gweled'), { env, stdio: 'ignore' });
  const exited = once(game, 'exit');
  const click = async (x, y) => {
    await sleep(1000);
    await execa('xdotool', ['mousemove', x, y, 'click', 1].map(String), { env });
  };
  await execa('xdotool', ['search', '--sync', '--onlyvisible', '--name', 'Gweled'], { env });
  await click(190, 195);
  return {
    stop: () => stopProcess(game),
    /** Quits through the menu, which makes gweled write its score down. */
    async quitForScore() {
      await sleep(2000);
      for (const [x, y] of [
        [30, 13],
        [55, 117],
        [318, 260],
      ])
        await click(x, y);
      await exited;
      return readFileSync(path.join(home, '.config/gweled.saved-game')).readInt32LE(SCORE_WORD * 4);
    },
  };
}

const SCORE_WORD = 65;
