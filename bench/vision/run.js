// npm run bench:vision -- [folder] [--only pictures|transforms|timings] [--match REGEXP]
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execaNode } from 'execa';
import { findProgram, SHARED } from '../../test/rigs/needs.js';
import { startXvfb } from '../../test/rigs/xvfb.js';
import { createRandom } from './canvas.js';
import { isSettledBlitz, loadPictures, TRANSFORMS } from './pictures.js';
import { METHODS, scorePicture, sumScores } from './score.js';

const PARTS = { pictures: reportPictures, transforms: reportTransforms, timings: reportTimings };
const COLUMNS = ['found', 'false', 'cells right', 'wrong', 'specials', 'false'];
const WIDTHS = [7, 6, 18, 6, 9, 6];
const NAME_WIDTH = 22;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, match: { type: 'string', default: '' } },
});
// npm runs a script in the package's folder, and says here where it was called from.
const folder = path.resolve(process.env.INIT_CWD ?? '.', positionals[0] ?? path.join(SHARED, 'screens'));
if (!existsSync(path.join(folder, 'labels.json')))
  quit(`no labels.json in ${folder}; name a folder that has one`);
if (values.only && !(values.only in PARTS)) quit(`--only takes one of: ${Object.keys(PARTS).join(', ')}`);

const pictures = (await loadPictures(folder)).filter(({ file }) => new RegExp(values.match).test(file));
for (const [name, report] of Object.entries(PARTS)) if ((values.only ?? name) === name) await report();

function reportPictures() {
  printHeader('Picture');
  const results = pictures.map((picture) => ({ picture, scores: scoreBoth(picture) }));
  for (const { picture, scores } of results) printTotal(picture.file, [scores]);
  const groups = {
    'Settled Blitz': isSettledBlitz,
    'All Blitz': ({ game }) => game === 'blitz',
    Total: () => true,
  };
  console.log();
  for (const [name, holds] of Object.entries(groups)) {
    printTotal(
      name,
      results.filter(({ picture }) => holds(picture)).map(({ scores }) => scores),
    );
  }
}

function reportTransforms() {
  const settled = pictures.filter(isSettledBlitz);
  if (settled.length === 0) return console.log('\nTransforms skipped: they need a settled Blitz picture.');
  printHeader('Settled Blitz,');
  for (const [name, transform] of Object.entries(TRANSFORMS)) {
    printTotal(
      name,
      settled.map((picture, seed) => scoreBoth(transform(picture, createRandom(seed)))),
    );
  }
}

async function reportTimings() {
  const picture = pictures.find(({ board, settled }) => settled && board?.width === 320);
  if (!picture || !['Xvfb', 'xrandr', 'import'].every(findProgram)) {
    return console.log(
      '\nTimings skipped: they need a settled board of 320 px, Xvfb, xrandr and ImageMagick.',
    );
  }
  const { display, stop } = await startXvfb();
  const script = fileURLToPath(new URL('timings.js', import.meta.url));
  const args = [path.join(folder, picture.file), JSON.stringify(picture.board)];
  const { stdout } = await execaNode(script, args, { env: { DISPLAY: display } }).finally(stop);
  const { shot, find1080p, find4K, grab, read } = JSON.parse(stdout);
  console.log(`\nWarm medians, with ${picture.file}`);
  printRatio('find at 1080p', find1080p, 'a screenshot-desktop shot', shot, 1 / 3);
  printRatio('find at 4K', find4K, 'find at 1080p', find1080p, 5);
  printRatio('read 320 px', read, "nut-js's grab of it", grab, 1);
}

function scoreBoth(picture) {
  return Object.values(METHODS).map((method) => scorePicture(picture, method));
}

function printHeader(title) {
  console.log();
  printRow(
    '',
    Object.keys(METHODS).map((name) => `  ${name}`.padEnd(align(COLUMNS).length)),
  );
  printRow(
    title,
    Object.keys(METHODS).map(() => align(COLUMNS)),
  );
}

/** Each result is a pair of scores, one for each method. */
function printTotal(name, results) {
  const totals = Object.keys(METHODS).map((_, method) => sumScores(results.map((scores) => scores[method])));
  printRow(name, totals.map(describe));
}

function describe({ boards, found, falseBoards, cells, right, wrong, specials, named, falseSpecials }) {
  const outOf = (part, whole) => (whole === 0 ? '-' : `${part}/${whole}`);
  const share = cells === 0 ? '' : `${((100 * right) / cells).toFixed(1)}%`;
  const cellsRight = outOf(right, cells) + share.padStart(7);
  return align([outOf(found, boards), falseBoards, cellsRight, wrong, outOf(named, specials), falseSpecials]);
}

function align(fields) {
  return fields.map((field, column) => String(field).padStart(WIDTHS[column])).join('');
}

function printRow(name, halves) {
  console.log([name.padEnd(NAME_WIDTH), ...halves].join(' |').trimEnd());
}

function printRatio(name, time, rival, rivalTime, goal) {
  const ratio = time / rivalTime;
  const verdict = `${ratio <= goal ? 'within' : 'OVER'} the goal of ${goal.toFixed(2)}`;
  const comparison = `${ratio.toFixed(2)} x ${rival} (${rivalTime.toFixed(2)} ms)`;
  console.log(`${name.padEnd(14)}${time.toFixed(2).padStart(8)} ms  ${comparison}, ${verdict}`);
}

function quit(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}
