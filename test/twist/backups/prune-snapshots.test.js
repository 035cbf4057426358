import { readdirSync, rmSync } from 'node:fs';
import { listSnapshots } from '#dist/twist/backups/find-snapshot.js';
import { contentsFolder } from '#dist/twist/backups/shelf.js';
import { readSnapshot } from '#dist/twist/backups/snapshots.js';
import { snapshotBeforeLaunch, takeSnapshot } from '#dist/twist/editor/take-snapshot.js';
import { makeDesk } from '../../rigs/save-desk.js';

afterAll(() => delete process.env.GEMTOOL_HOME);

test('old launch snapshots go, but not a manual one, nor the last good copy of a file', () => {
  const desk = makeDesk();
  process.env.GEMTOOL_HOME = desk.home;
  const data = { edition: 'custom', path: desk.data };
  takeSnapshot(data, undefined, () => {});
  const zen = desk.read(desk.zen);
  for (let launch = 1; launch <= 120; launch++) {
    desk.write(desk.zen, zen.with(26, launch));
    if (launch === 5) desk.write(desk.classic, desk.original.subarray(0, 900));
    if (launch === 9) rmSync(desk.classic);
    snapshotBeforeLaunch(data, () => {});
  }
  const snapshots = listSnapshots();
  // The manual one, and the fourth launch's.
  expect(snapshots.slice(100).map(({ number }) => number)).toEqual([5, 1]);
  const contents = new Set(snapshots.flatMap((snapshot) => [...readSnapshot(snapshot).values()].map(String)));
  expect(readdirSync(contentsFolder(snapshots[0].shelf))).toHaveLength(contents.size);
});
