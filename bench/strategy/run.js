// Plays every policy on the same seeds: npm run bench:strategy [-- PART … --games N --chart]
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import { drawChart } from './chart.js';
import { compareEfforts, comparePaces, compareTimed, compareTurns } from './contests.js';
import { checkAgreement, checkMemory, timeDecisions } from './costs.js';
import { FIRST_TUNING_SEED } from './scores.js';

const CHART = new URL('../../docs/strategy.svg', import.meta.url);
const PARTS = {
  turns: compareTurns,
  timed: compareTimed,
  paces: comparePaces,
  efforts: compareEfforts,
  agreement: checkAgreement,
  memory: checkMemory,
  speed: timeDecisions,
};

program
  .name('npm run bench:strategy --')
  .addArgument(new Argument('[parts...]', 'what to run, if not all').choices(Object.keys(PARTS)))
  .option('--games <count>', 'games for each policy', parseGames, 200)
  .option('--chart', 'redraw docs/strategy.svg from the turns and timed parts')
  .parse();
const { games, chart } = program.opts();
const parts = program.args.length > 0 ? program.args : Object.keys(PARTS);
if (chart && !(parts.includes('turns') && parts.includes('timed'))) {
  program.error('error: --chart needs the parts turns and timed');
}

console.log(`Node ${process.version}, ${cpus()[0].model}. Scores are means ± their 95% interval.`);
const results = {};
for (const part of parts) {
  console.log();
  results[part] = await PARTS[part](games);
}
if (chart) writeFileSync(CHART, drawChart([results.turns, results.timed]));

function parseGames(text) {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 2 && count < FIRST_TUNING_SEED) return count;
  throw new InvalidArgumentError(`It must be a whole number from 2 to ${FIRST_TUNING_SEED - 1}.`);
}
