// test/stored/ holds what commit 855b8f8 wrote: backup store 1 and board file 1. Never write it afresh.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../rigs/needs.js';
import { makeDesk } from '../../rigs/save-desk.js';

const stored = (name) => path.join(ROOT, 'test/stored', name);
const readStored = (name) => new Uint8Array(readFileSync(stored(name)));

/** A history is named after its save's path, so that alone is adapted. */
function deskWithStore() {
  const desk = makeDesk();
  const spelt = process.platform === 'linux' ? desk.classic : desk.classic.toLowerCase();
  const folder = path.join(
    desk.home,
    'backups',
    createHash('sha256').update(spelt).digest('hex').slice(0, 16),
  );
  cpSync(stored('store-1/history'), folder, { recursive: true });
  cpSync(stored('store-1/store.json'), path.join(desk.home, 'backups/store.json'));
  writeFileSync(path.join(folder, 'file.json'), JSON.stringify({ paths: [desk.classic] }));
  desk.write(desk.classic, readStored('store-1/save.dat'));
  return desk;
}

test('store 1 lists as it did, and every backup in it restores', async () => {
  const desk = deskWithStore();
  const { backups } = (await desk.json('backups')).json;
  expect(backups).toMatchObject(JSON.parse(readFileSync(stored('store-1/listed.json'))));
  for (const { id, path: copy } of backups) {
    await desk.run(`restore --backup ${id}`);
    expect(desk.read()).toEqual(readStored(`store-1/history/${path.basename(copy)}`));
  }
});

test('undo goes on through its writes and its undo, and its names still work', async () => {
  const desk = deskWithStore();
  const scores = [];
  for (const line of ['undo', 'undo', 'restore --backup Zoë']) {
    await desk.run(line);
    scores.push(desk.parse().score);
  }
  expect(scores).toEqual([1, 21350, 1]);
});

test('board file 1 gives the bytes that it gave', async () => {
  const desk = makeDesk();
  desk.write('s.dat', readStored('store-1/save.dat'));
  await desk.run(`import s.dat --force --from "${stored('board-1/board.txt')}"`);
  expect(desk.read('s.dat')).toEqual(readStored('board-1/imported.dat'));
});
