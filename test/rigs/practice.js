/* global window, Image */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { BLITZ_CELLS, blitzCellName } from './blitz-cells.js';
import { openWindow } from './browser.js';
import { ROOT } from './needs.js';

export const PRACTICE_PAGE = path.join(ROOT, 'dist/blitz/practice/practice.html');

/** Opens the practice game in a real window. `look` is "own" or "blitz". */
export async function openPracticePage(display, { seed = 1, cell = 40, look = 'own', ...frame } = {}) {
  const address = `${pathToFileURL(PRACTICE_PAGE)}?seed=${seed}&cell=${cell}&sticky=1`;
  const opened = await openWindow(display, (page) => page.goto(address), frame);
  const { page } = opened;
  if (look === 'blitz') await useBlitzCells(page);
  return {
    ...opened,
    /** The game's own account. */
    result: () =>
      page.evaluate(() => ({ score: window.practice.round.game.score, ...window.practice.round.game.tally })),
    untilMoves: (count) =>
      page.waitForFunction((least) => window.practice.round.game.tally.matched >= least, count),
    setTicksLeft: (ticks) => page.evaluate((left) => (window.practice.round.game.ticksLeft = left), ticks),
  };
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
