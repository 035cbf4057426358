import screenshot from 'screenshot-desktop';
import { grouped } from '#dist/terminal/text.js';
import { openPracticePage } from '../../test/rigs/practice.js';
import { gemtool } from '../../test/rigs/cli.js';
import { livePolicy } from '../strategy/policies.js';
import { playTimedGame } from '../strategy/timed-game.js';

/** Plays seeds 1 to `count` with each method in turn, and compares them with each other and the simulation. */
export async function benchGames(display, count, look, methods) {
  const seeds = Array.from({ length: count }, (_, index) => index + 1);
  const results = Object.fromEntries(methods.map((method) => [method, []]));
  for (const seed of seeds) {
    for (const method of methods) {
      const game = await playGame(display, { seed, look }, method);
      results[method].push(game);
      console.log(`${look} look, ${method}, seed ${seed}: ${describe([game])}, stopped: ${game.stopped}`);
    }
  }
  for (const method of methods)
    console.log(`\n${look} look, ${method}, ${count} games: ${describe(results[method])}`);

  const ours = mean(results.lattice, 'score');
  if (results.pixel)
    console.log(`  ${(ours / mean(results.pixel, 'score')).toFixed(2)} times the one-pixel bot`);
  const simulated = mean(
    Array.from({ length: SIMULATED_GAMES }, (_, index) => playTimedGame(index + 1, livePolicy())),
    'score',
  );
  console.log(`  ${((100 * ours) / simulated).toFixed(0)}% of the timed simulation's ${grouped(simulated)}`);
  const shot = await timeShot(display);
  const share = (mean(results.lattice, 'median') / shot).toFixed(3);
  console.log(`  the median delay is ${share} of a screenshot-desktop shot (${shot.toFixed(0)} ms)\n`);
}

/** A live game parts from its simulated twin at the first move, so the simulation may as well play more. */
const SIMULATED_GAMES = 100;

async function playGame(display, settings, method) {
  const practice = await openPracticePage(display, { ...settings, size: [1920, 1080] });
  const given = method === 'pixel' ? ['--region', (await practice.rectangle()).join()] : [];
  const bot = gemtool(['blitz', '--json', '--method', method, ...given], { env: { DISPLAY: display } });
  await Promise.race([bot, practice.page.waitForSelector('body.over', { timeout: 0 })]);
  // Saves the five seconds in which the bot would wait for the board to come back.
  bot.kill('SIGINT');
  const { delayMs, stopped } = JSON.parse((await bot).stdout);
  await practice.page.waitForSelector('body.over', { timeout: 0 });
  const [state, buttons] = [await practice.result(), await practice.buttons()];
  await practice.close();
  const outside = buttons.filter(({ down, onBoard }) => down && !onBoard).length;
  return { ...state, ...delayMs, outside, stopped: stopped === 'interrupted' ? 'game over' : stopped };
}

function describe(games) {
  const [matched, failed] = [mean(games, 'matched'), mean(games, 'failed')];
  return [
    `score ${grouped(mean(games, 'score'))}${games.length > 1 ? ` +/- ${grouped(standardError(games))} (s.e.)` : ''}`,
    `${(matched + failed).toFixed(0)} swaps`,
    `${((100 * failed) / (matched + failed)).toFixed(2)}% refused`,
    `${mean(games, 'outside') * games.length} clicks outside`,
    `delay ${mean(games, 'median').toFixed(1)} ms (99th percentile ${mean(games, 'p99').toFixed(1)})`,
  ].join(', ');
}

const mean = (games, key) => games.reduce((sum, game) => sum + game[key], 0) / games.length;

function standardError(games) {
  const squares = games.map(({ score }) => ({ square: (score - mean(games, 'score')) ** 2 }));
  return Math.sqrt(mean(squares, 'square') / (games.length - 1));
}

/** The median of nine shots, with the game on the screen. */
async function timeShot(display) {
  const practice = await openPracticePage(display, { size: [1920, 1080] });
  process.env.DISPLAY = display;
  const times = [];
  while (times.length < 9) {
    const start = performance.now();
    await screenshot();
    times.push(performance.now() - start);
  }
  await practice.close();
  return times.sort((a, b) => a - b)[4];
}
