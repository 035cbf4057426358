import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { makeDesk } from '../../rigs/save-desk.js';
import { makeSave } from '../../rigs/saves.js';

const isOriginal = (desk) => Buffer.compare(desk.read(), desk.original) === 0;

test('a player is found by name, folder name or path', async () => {
  const desk = makeDesk();
  for (const typed of ['ZOE\u0308.2', 'zo__2', 'BejeweledTwist/users/Zo__2/']) {
    expect((await desk.json(`dump ${typed}`)).json).toMatchObject({ player: 'Zoë.2', mode: 'zen' });
  }
  expect((await desk.json('dump --mode ZEN')).json.file).toBe(desk.zen);
});

test('after game over, nothing edits Zen in place of Classic, and undo brings Classic back', async () => {
  const desk = makeDesk();
  await desk.run('set --score 1');
  rmSync(desk.classic);
  expect(await desk.run('set --score 2')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('no classic save'),
  });
  await desk.run('undo');
  expect(isOriginal(desk)).toBe(true);
});

test.each(['users/Player One', 'users', '.'])(
  'a backup is listed and restored after %s is deleted',
  async (folder) => {
    const desk = makeDesk();
    const { backup } = (await desk.json('backup --name start')).json;
    rmSync(path.join(desk.data, folder), { recursive: true });
    expect((await desk.json('backups "player one"')).json.backups).toEqual([backup]);
    expect((await desk.run('restore "player one" --backup Start')).stderr).toContain('no profile.dat');
    expect(isOriginal(desk)).toBe(true);
    await desk.run('undo "player one"');
    expect(existsSync(desk.classic)).toBe(false);
  },
);

test("an id finds its own save, and does not land on another player's unasked", async () => {
  const desk = makeDesk();
  const { backup } = (await desk.json('set --mode zen --score 1')).json;
  expect((await desk.run(`restore Zoë.2 --backup ${backup}`)).exitCode).toBe(3);
  await desk.run(`restore --backup ${backup}`);
  expect([desk.parse(desk.zen).score, isOriginal(desk)]).toEqual([21350, true]);
  await desk.run('undo --mode zen');
  expect(desk.parse(desk.zen).score).toBe(1);
});

test('undo refuses to discard newer play unless forced, and keeps it even then', async () => {
  const desk = makeDesk();
  await desk.run('set --score 1');
  desk.write(desk.classic, makeSave({ score: 777 }));
  expect((await desk.run('undo')).exitCode).toBe(3);
  const { backup } = (await desk.json('undo --force')).json;
  expect(isOriginal(desk)).toBe(true);
  await desk.run(`restore --backup ${backup}`);
  expect(desk.parse().score).toBe(777);
});

test('--out leaves the source alone, and backs up a target that exists', async () => {
  const desk = makeDesk();
  desk.write('copy.dat', 'precious');
  await desk.run('set --score 1 --out copy.dat');
  expect([desk.parse('copy.dat').score, isOriginal(desk)]).toEqual([1, true]);
  await desk.run('undo copy.dat');
  expect(Buffer.from(desk.read('copy.dat')).toString()).toBe('precious');
});

test('a board file that an export replaced comes back, and is not taken for a save', async () => {
  const desk = makeDesk();
  desk.write('board.txt', 'my own board');
  await desk.run('export --out board.txt');
  const { json } = await desk.json('undo board.txt');
  expect(json).toMatchObject({ findings: [], changes: { fields: [{ name: 'content' }] } });
  expect(Buffer.from(desk.read('board.txt')).toString()).toBe('my own board');
});

test('the VirtualStore copy wins file by file, and its backups outlive it', async () => {
  const desk = makeDesk();
  const env = { GEMTOOL_DATA_DIR: '', ProgramData: path.join(desk.root, 'pd'), LOCALAPPDATA: desk.root };
  cpSync(desk.data, path.join(env.ProgramData, 'PopCap Games/BejeweledTwist'), { recursive: true });
  const copy = path.join(
    desk.root,
    'VirtualStore/ProgramData/PopCap Games/BejeweledTwist/users/Player One/savegame_classic.dat',
  );
  mkdirSync(path.dirname(copy), { recursive: true });
  desk.write(copy, makeSave({ score: 5 }));

  expect((await desk.json('dump --mode zen', env)).json.file).toContain(env.ProgramData);
  await desk.run('backup --name start', env);
  expect((await desk.json('set --score 6', env)).json).toMatchObject({ file: copy, edition: 'retail' });
  rmSync(copy);
  const { json } = await desk.json('restore --backup start', env);
  expect(desk.parse(json.file).score).toBe(5);
  expect((await desk.json('dump', env)).json.score).toBe(5);
});
