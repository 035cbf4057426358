import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listBackups, readBackup, takeBackup } from '#dist/twist/backups/backups.js';
import { findCopy } from '#dist/twist/backups/copies.js';
import { historyOf } from '#dist/twist/backups/history.js';
import { STEPS_KEPT } from '#dist/twist/backups/journal.js';
import { planUndo } from '#dist/twist/backups/undo.js';
import { writeSafely } from '#dist/twist/editor/write.js';
import { scratchFolder } from '../../rigs/cli.js';

let file;
beforeEach(() => {
  process.env.GEMTOOL_HOME = scratchFolder();
  file = path.join(scratchFolder(), 'save.dat');
  play('game 1');
});

const play = (text) => writeFileSync(file, text);
const read = () => readFileSync(file, 'utf8');
const backups = () => listBackups([historyOf(file)]);
const contentOf = (backup) => Buffer.from(readBackup(backup)).toString();
const edit = (text) =>
  writeSafely(file, () => ({ bytes: Buffer.from(text), note: { action: 'set', changes: [] } }), {});

async function undo(force = false) {
  const makePlan = (current) => {
    const { bytes, undoes } = planUndo(file, current, force);
    return { bytes, note: { action: 'undo', changes: [], undoes } };
  };
  await writeSafely(file, makePlan, {});
  return read();
}

test('each undo steps one write back, past manual backups and writes already undone', async () => {
  await edit('a');
  takeBackup(file, 'kept');
  await edit('b');
  expect(await undo()).toBe('a');
  await edit('c');
  await edit('a');
  expect([await undo(), await undo(), await undo()]).toEqual(['c', 'a', 'game 1']);
  await expect(undo()).rejects.toThrow('no write to undo');
});

test('undo stops at newer play, and when forced backs that up first', async () => {
  await edit('a');
  await edit('b');
  play('game 2');
  await edit('c');
  expect(await undo()).toBe('game 2');
  await expect(undo()).rejects.toMatchObject({ code: 'unsafe' });
  play('game 3');
  expect(await undo(true)).toBe('a');
  expect(contentOf(backups()[0])).toBe('game 3');
  expect(await undo()).toBe('game 1');
});

test('pruning keeps manual backups, what the game wrote, and ids', async () => {
  await edit('a');
  const manual = takeBackup(file, 'kept');
  play('game 2');
  for (let step = 1; step <= STEPS_KEPT + 10; step++) await edit(`step ${step}`);
  const kept = backups();
  expect(kept.filter(({ kind }) => kind === 'step')).toHaveLength(STEPS_KEPT);
  expect(kept.filter(({ kind }) => kind !== 'step').map(contentOf)).toEqual(['game 2', 'a', 'game 1']);
  expect(findCopy({ file }, 'KEPT')).toEqual(manual);

  for (let step = STEPS_KEPT + 9; step >= 10; step--) expect(await undo()).toBe(`step ${step}`);
  expect(await undo()).toBe('game 2');
  await expect(undo()).rejects.toMatchObject({ code: 'unsafe' });
});

test('a backup that was tampered with or removed is never written over the save', async () => {
  await edit('a');
  const [backup] = backups();
  writeFileSync(backup.path, 'rot');
  await expect(undo()).rejects.toThrow('no longer the file that was stored');
  rmSync(backup.path);
  await expect(undo()).rejects.toThrow('is gone');
  expect(read()).toBe('a');
});

test('a backup outlives its note', async () => {
  await edit('a');
  writeFileSync(path.join(historyOf(file).folder, '1.json'), '{ "time": ');
  await edit('b');
  expect(backups().map(contentOf)).toEqual(['a', 'game 1']);
});

test.each([1, 2, 3])('with note %i lost, no undo skips a step', async (number) => {
  for (const text of ['a', 'b', 'c']) await edit(text);
  rmSync(path.join(historyOf(file).folder, `${number}.json`));
  // Only the newest note could have said that the game has not written since.
  if (number === 3) await expect(undo()).rejects.toThrow('is lost');
  expect([await undo(number === 3), await undo(), await undo()]).toEqual(['b', 'a', 'game 1']);
});

test('an undo says so when it must go back several writes', async () => {
  for (const text of ['a', 'b', 'c']) await edit(text);
  for (const name of ['2.json', '2.step.dat']) rmSync(path.join(historyOf(file).folder, name));
  await undo();
  expect(planUndo(file, readFileSync(file), false).warnings).toEqual([
    expect.stringContaining('several writes'),
  ]);
});

test("a newer gemtool's store is left alone", async () => {
  await edit('a');
  const marker = path.join(process.env.GEMTOOL_HOME, 'backups/store.json');
  expect(JSON.parse(readFileSync(marker, 'utf8'))).toEqual({ version: 1 });
  writeFileSync(marker, '{"version": 2}');
  await expect(edit('b')).rejects.toMatchObject({ code: 'unsupported' });
  expect(read()).toBe('a');
});
