import { spawnSync } from 'node:child_process';
import { readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchPath, sweep } from '#dist/twist/store/scratch.js';
import { scratchFolder } from '../../rigs/cli.js';

test("a sweep removes dead and stale writers' files, and nothing else", () => {
  const folder = scratchFolder();
  const [live, stale] = ['tmp', 'lock'].map((extension) => scratchPath(folder, extension));
  const dead = live.replace(/\d+\.tmp$/, `${spawnSync(process.execPath, ['-v']).pid}.tmp`);
  for (const file of [live, stale, dead, path.join(folder, '.gemtool-notes.txt')]) writeFileSync(file, '');
  utimesSync(stale, 0, 0);
  expect(sweep(folder)).toEqual([live]);
  expect(readdirSync(folder).sort()).toEqual([path.basename(live), '.gemtool-notes.txt']);
});

test('a name that vanishes during a sweep is left alone, since its owner may be using it again', () => {
  const folder = scratchFolder();
  // A dangling link is listed and then not found, just as such a file is.
  symlinkSync('nowhere', scratchPath(folder, 'tmp'));
  expect(sweep(folder)).toEqual([]);
  expect(readdirSync(folder)).toHaveLength(1);
});
