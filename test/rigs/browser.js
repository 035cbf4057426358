/* global window, document, Image */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { BLITZ_CELLS, blitzCellName } from './blitz-cells.js';
import { findProgram, ROOT } from './needs.js';

const PAGE = pathToFileURL(path.join(ROOT, 'dist/blitz/practice/practice.html'));

/** Opens the practice game in a real window. `look` is "own" or "blitz". */
export async function openPracticePage(
  display,
  { seed = 1, cell = 40, look = 'own', zoom = 1, size = [1280, 800] } = {},
) {
  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    headless: false,
    env: { ...process.env, DISPLAY: display },
    args: [
      '--window-position=0,0',
      `--window-size=${size.map((side) => Math.round(side / zoom))}`,
      `--force-device-scale-factor=${zoom}`,
      '--disable-gpu',
      '--disable-quic',
    ],
  });
  const page = await (await browser.newContext({ viewport: null })).newPage();
  await page.goto(`${PAGE}?seed=${seed}&cell=${cell}`);
  await page.evaluate(logButtons);
  if (look === 'blitz') await useBlitzCells(page);
  return {
    page,
    close: () => browser.close(),
    /** The game's own account, and every press and release that reached the page. */
    state: () => page.evaluate(readState),
    rectangle: () => page.evaluate(readRectangle),
    untilMoves: (count) =>
      page.waitForFunction((least) => window.practice.round.game.tally.matched >= least, count),
    async moveWindow(left, top) {
      const session = await page.context().newCDPSession(page);
      const { windowId } = await session.send('Browser.getWindowForTarget');
      await session.send('Browser.setWindowBounds', { windowId, bounds: { left, top } });
    },
  };
}

function logButtons() {
  window.buttons = [];
  for (const type of ['pointerdown', 'pointerup']) {
    window.addEventListener(type, ({ target, timeStamp }) => {
      const { ticksLeft } = window.practice.round.game;
      window.buttons.push({
        down: type === 'pointerdown',
        onBoard: target.id === 'board',
        timeStamp,
        ticksLeft,
      });
    });
  }
}

function readState() {
  const { score, tally, phase, multiplier } = window.practice.round.game;
  return { score, phase, multiplier, ...tally, buttons: window.buttons };
}

function readRectangle() {
  const { x, y, width, height } = document.getElementById('board').getBoundingClientRect();
  const border = (window.outerWidth - window.innerWidth) / 2;
  const [left, top] = [
    window.screenX + border,
    window.screenY + window.outerHeight - window.innerHeight - border,
  ];
  return [left + x, top + y, width, height].map((length) => Math.round(length * window.devicePixelRatio));
}

async function useBlitzCells(page) {
  const sources = readdirSync(BLITZ_CELLS).map((file) => [
    path.parse(file).name,
    `data:image/png;base64,${readFileSync(path.join(BLITZ_CELLS, file), 'base64')}`,
  ]);
  await page.evaluate(`window.blitzCellName = ${blitzCellName}`);
  await page.evaluate(async (entries) => {
    const cells = Object.fromEntries(
      entries.map(([name, src]) => [name, Object.assign(new Image(), { src })]),
    );
    await Promise.all(Object.values(cells).map((image) => image.decode()));
    window.practice.look = (gem, ms) => cells[window.blitzCellName(gem, ms)];
  }, sources);
}
