// Times whole processes in alternating pairs, and prints medians and their ratios: npm run bench:save [-- RUNS]
import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { historyOf, withHistory } from '#dist/twist/backups/history.js';
import { addEntry } from '#dist/twist/backups/journal.js';
import { takeSnapshot } from '#dist/twist/editor/take-snapshot.js';
import { BIN, scratchFolder } from '../../test/rigs/cli.js';
import { SAMPLE_DATA } from '../../test/rigs/samples.js';
import { makeSave } from '../../test/rigs/saves.js';
import { makeEightPlayers } from './eight-players.js';

const RUNS = Number(process.argv[2] ?? 31);
const STORED = 1000;
const scratch = scratchFolder();
const dump = [BIN, 'save', 'dump', '--data-dir', SAMPLE_DATA];

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, median of ${RUNS} pairs`);
compare(
  'save dump, against node -e 0',
  3,
  () => time(dump),
  () => time(['-e', '0']),
);
judge(`save dump, peak memory: ${measureMemory().toFixed(0)} MB (limit 80)`, measureMemory() < 80);
compare(`a write with ${STORED} backups, against one with none`, 1.5, makeWriter(STORED), makeWriter(0));
const launch = makeLauncher();
for (const isChanged of [false, true]) {
  compare(
    `launch with ${STORED} snapshots of 8 players, ${isChanged ? 'after play' : 'unchanged'}, against --no-backup`,
    1.5,
    (run) => launch([], isChanged && run + 1),
    () => launch(['--no-backup']),
  );
}

function compare(title, limit, first, second) {
  const pairs = Array.from({ length: RUNS }, (_, run) => [first(run), second(run)]);
  const [a, b] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  judge(
    `${title}: ${a.toFixed(0)} ms / ${b.toFixed(0)} ms = ${(a / b).toFixed(2)} (limit ${limit})`,
    a / b <= limit,
  );
}

function judge(line, passed) {
  console.log(`${passed ? 'ok  ' : 'MISS'} ${line}`);
  if (!passed) process.exitCode = 1;
}

/** With none stored, every run gets an empty store. The stored ones are of a kind that is never pruned. */
function makeWriter(stored) {
  const data = path.join(scratch, `data-${stored}`);
  cpSync(SAMPLE_DATA, data, { recursive: true });
  const homeOf = (run) => path.join(scratch, stored > 0 ? 'full' : `empty-${run}`);
  if (stored > 0) fillStore(homeOf(0), path.join(data, 'users/Player One/savegame_classic.dat'), stored);
  return (run) => time([BIN, 'save', 'set', '--score', `${run}`, '--data-dir', data], homeOf(run));
}

function fillStore(home, file, count) {
  process.env.GEMTOOL_HOME = home;
  const history = historyOf(file);
  const [before, after] = [makeSave(), makeSave({ score: 1 })];
  for (let made = 0; made < count; made++) {
    withHistory(history, () =>
      addEntry(history, { before, after }, { action: 'set', changes: ['score: 0 -> 1'] }),
    );
  }
}

/** The snapshots are of a kind that is never pruned. Given a score, it first changes a save. */
function makeLauncher() {
  const [data, home] = [makeEightPlayers(), path.join(scratch, 'snapshots')];
  const play = (score) =>
    writeFileSync(path.join(data, 'users/Player 1/savegame_classic.dat'), makeSave({ score }));
  process.env.GEMTOOL_HOME = home;
  for (let made = 0; made < STORED; made++) {
    if (made % 10 === 0) play(STORED + made);
    takeSnapshot({ edition: 'custom', path: data }, undefined, console.error);
  }
  const game = path.join(scratch, 'game');
  writeFileSync(game, '#!/bin/sh\n', { mode: 0o755 });
  return (args, score) => {
    if (score) play(score);
    return time([BIN, 'launch', '--exe', game, '--data-dir', data, ...args], home);
  };
}

function measureMemory() {
  const probe = path.join(scratch, 'probe.cjs');
  writeFileSync(probe, "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
  return Number(start(['--require', probe, ...dump]).stderr) / 1024;
}

function time(args, home) {
  const began = performance.now();
  start(args, home);
  return performance.now() - began;
}

function start(args, home = scratch) {
  // NODE_EXTRA_CA_CERTS, where set, adds more to Node's start than gemtool does.
  const env = { ...process.env, GEMTOOL_HOME: home, NODE_EXTRA_CA_CERTS: undefined };
  const result = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
