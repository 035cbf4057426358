/* global window, document */
import { chromium } from 'playwright-core';
import { findProgram } from './needs.js';

/** Shows a page in a real window. Its element #board is the thing to play on. */
export async function openWindow(display, load, { zoom = 1, size = [1280, 800] } = {}) {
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
  await load(page);
  await page.evaluate(logButtons);
  return {
    page,
    close: () => browser.close(),
    /** Every press and release that reached the page, with its place on #board. */
    buttons: () => page.evaluate(() => window.buttons),
    /** Where #board is on the screen: x, y, width and height. */
    rectangle: () => page.evaluate(readRectangle),
    async moveTo(left, top) {
      const session = await page.context().newCDPSession(page);
      const { windowId } = await session.send('Browser.getWindowForTarget');
      await session.send('Browser.setWindowBounds', { windowId, bounds: { left, top } });
    },
  };
}

function logButtons() {
  window.buttons = [];
  for (const type of ['pointerdown', 'pointerup']) {
    window.addEventListener(type, ({ target, offsetX, offsetY }) => {
      const [down, onBoard] = [type === 'pointerdown', target.id === 'board'];
      window.buttons.push({ down, onBoard, x: offsetX, y: offsetY, at: Date.now() });
    });
  }
}

function readRectangle() {
  const { x, y, width, height } = document.getElementById('board').getBoundingClientRect();
  const border = (window.outerWidth - window.innerWidth) / 2;
  const left = window.screenX + border;
  const top = window.screenY + window.outerHeight - window.innerHeight - border;
  return [left + x, top + y, width, height].map((length) => Math.round(length * window.devicePixelRatio));
}
