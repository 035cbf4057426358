// Takes the pictures in docs/ and samples/ from the built program. It needs Xvfb, Chromium, xterm and ImageMagick.
/* global window */
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { sightOf } from '#dist/blitz/rules/sight.js';
import { openPracticePage } from '../test/rigs/practice.js';
import { startXvfb, stopProcess } from '../test/rigs/xvfb.js';

const { display, stop } = await startXvfb({ width: 1300, height: 700 });
const env = { ...process.env, DISPLAY: display };

await drawDump();
await drawSample();
await drawPlay();
await stop();

async function drawDump() {
  // The first line names the save by its full path, which is of no interest here.
  const terminal = openTerminal(
    '82x28+0+0',
    'node bin/gemtool.js save dump --data-dir samples/BejeweledTwist',
  );
  await sleep(3000);
  await shoot('docs/dump.png', '762x507+0+0');
  await stopProcess(terminal);
}

/** A board with one special of each kind, as a picture and as text. */
async function drawSample() {
  const practice = await openPracticePage(display, { seed: 12, cell: 48, size: [720, 620] });
  const game = await practice.page.evaluate(() => {
    const { cells } = window.practice.round.game;
    Object.assign(cells[18], { kind: 'flame' });
    Object.assign(cells[29], { kind: 'star' });
    Object.assign(cells[43], { kind: 'multiplier', number: 2 });
    Object.assign(cells[62], { kind: 'hypercube' });
    return window.practice.round.game;
  });
  await practice.page.screenshot({ path: 'samples/practice.png' });
  await practice.close();
  const { rows, specials } = sightOf(game);
  const cells = rows.map((row) => [...row]);
  for (const { row, col, kind } of specials) if (kind !== 'hypercube') cells[row][col] += `+${kind}`;
  const lines = [
    '# The board in practice.png. Try: gemtool blitz --board samples/boards/blitz.txt',
    ...cells.map((row) => row.join(' ')),
  ];
  writeFileSync('samples/boards/blitz.txt', `${lines.join('\n')}\n`);
}

async function drawPlay() {
  const practice = await openPracticePage(display, { seed: 4, cell: 48, size: [720, 620] });
  const terminal = openTerminal('50x27+720+87', 'node bin/gemtool.js blitz');
  await practice.page.waitForFunction(() => window.practice.round.game.ticksLeft < 3000, null, {
    timeout: 0,
  });
  // The clock stops while the board is dimmed, so a shot counts only if the clock ran all through it.
  const readClock = () =>
    practice.page.evaluate(() => window.practice.round.game.ticksLeft * 10 + performance.now());
  for (let before = -Infinity; (await readClock()) - before > 50;) {
    before = await readClock();
    await sleep(500);
    await shoot('docs/play.png', '1190x533+0+87');
  }
  await stopProcess(terminal);
  await practice.close();
}

function openTerminal(geometry, command) {
  const style = [
    '-fa',
    'DejaVu Sans Mono',
    '-fs',
    '11',
    '-bg',
    '#16141f',
    '-fg',
    '#e6e3f0',
    '-b',
    '12',
    '-bw',
    '0',
  ];
  return spawn('xterm', [...style, '-tn', 'xterm-256color', '-geometry', geometry, '-hold', '-e', command], {
    env,
  });
}

function shoot(file, area) {
  return execa('import', ['-window', 'root', '-crop', area, '+repage', '-strip', file], { env });
}
