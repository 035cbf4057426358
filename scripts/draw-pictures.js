// Takes the pictures in docs/ and samples/ from the built program. It needs Xvfb, Chromium, xterm and ImageMagick.
/* global window */
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { chromium } from 'playwright-core';
import { sightOf } from '#dist/blitz/rules/sight.js';
import { BIN } from '../test/rigs/cli.js';
import { findProgram } from '../test/rigs/needs.js';
import { openPracticePage } from '../test/rigs/practice.js';
import { openTwistPage } from '../test/rigs/twist-page/open.js';
import { startXvfb, stopProcess } from '../test/rigs/xvfb.js';

const { display, stop } = await startXvfb({ width: 1300, height: 700 });
const env = { ...process.env, DISPLAY: display };

const game = fakeGame();
await drawCommand('dump', 'save dump', 33);
await drawCommand('hint', 'save hint puzzle.txt', 33);
await drawCommand('launch', 'launch --widescreen --skipmenu --dry-run', 10);
await drawCommand('backup', 'save backup --all --out twist.zip', 10);
await execa(process.execPath, [BIN, 'save', 'export', 'puzzle.txt', '--out', 'puzzle.png'], game);
await execa('convert', [
  path.join(game.cwd, 'puzzle.png'),
  '-resize',
  '500',
  '-background',
  '#130f2b',
  '-gravity',
  'center',
  '-extent',
  '960x500',
  '-strip',
  'docs/puzzle.png',
]);
await drawSharedPuzzle();
await drawSample();
await drawPlay();
await drawTwist();
await import('./draw-window.js');
rmSync(game.cwd, { recursive: true });
await stop();

/** The sample saves in a folder with a short name, since results show their paths. */
function fakeGame() {
  const cwd = path.join(tmpdir(), 'Twist');
  mkdirSync(cwd);
  cpSync('samples/BejeweledTwist', cwd, { recursive: true });
  cpSync('samples/boards/puzzle.txt', path.join(cwd, 'puzzle.txt'));
  const GEMTOOL_EXE = path.join(cwd, 'BejeweledTwist.exe');
  writeFileSync(GEMTOOL_EXE, '', { mode: 0o755 });
  return { cwd, env: { ...env, GEMTOOL_DATA_DIR: cwd, GEMTOOL_EXE, GEMTOOL_HOME: path.join(cwd, 'home') } };
}

async function drawCommand(name, args, lines) {
  const terminal = openTerminal(
    `104x${lines}+0+0`,
    `echo '> gemtool ${args}'; node "${BIN}" ${args}; printf '\\033[?25l'`,
    game,
  );
  await sleep(3000);
  await shoot(`docs/${name}.png`, `960x${24 + 19 * lines}+0+0`);
  await stopProcess(terminal);
}

async function drawSharedPuzzle() {
  await execa(process.execPath, [BIN, 'save', 'puzzle', '--seed', '7', '--out', 'puzzle.html'], game);
  const browser = await chromium.launch({ executablePath: findProgram('chromium') });
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await page.goto(pathToFileURL(path.join(game.cwd, 'puzzle.html')).href);
  await page.screenshot({ path: 'docs/shared-puzzle.png' });
  await browser.close();
}

/** A board with one special of each kind, as a picture and as text. */
async function drawSample() {
  const practice = await openPracticePage(display, { seed: 12, cell: 48, size: [720, 620] });
  const dealt = await practice.page.evaluate(() => {
    const { cells } = window.practice.round.game;
    Object.assign(cells[18], { kind: 'flame' });
    Object.assign(cells[29], { kind: 'star' });
    Object.assign(cells[43], { kind: 'multiplier', number: 2 });
    Object.assign(cells[62], { kind: 'hypercube' });
    return window.practice.round.game;
  });
  await practice.page.screenshot({ path: 'samples/practice.png' });
  await practice.close();
  const { rows, specials } = sightOf(dealt);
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

async function drawTwist() {
  const twist = await openTwistPage(display, { size: [620, 620] });
  const terminal = openTerminal('61x27+620+87', 'node bin/gemtool.js twist');
  await twist.page.waitForFunction(() => window.turns.length >= 4, null, { timeout: 0, polling: 10 });
  // The game is kept from taking the next click, so that it and the terminal show the same board.
  await twist.page.evaluate(
    () =>
      new Promise((done) => {
        const swallow = (event) => done(event.stopPropagation());
        window.addEventListener('pointerdown', swallow, true);
      }),
  );
  await twist.page.waitForTimeout(300);
  await shoot('docs/twist.png', '1190x533+0+87');
  await stopProcess(terminal);
  await twist.close();
}

function openTerminal(geometry, command, options = { env }) {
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
  return spawn(
    'xterm',
    [...style, '-tn', 'xterm-256color', '-geometry', geometry, '-hold', '-e', command],
    options,
  );
}

function shoot(file, area) {
  return execa('import', ['-window', 'root', '-crop', area, '+repage', '-strip', file], { env });
}
