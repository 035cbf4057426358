import { cpSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { BIN, gemtool, gemtoolJson, scratchFolder } from '../rigs/cli.js';
import { expectSchema } from '../rigs/schema.js';

test('a mistyped command gets a suggestion and exit 2', async () => {
  const { exitCode, stdout, stderr } = await gemtool(['lanch']);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(stderr).toContain('Did you mean launch?');
});

test('with --json, a usage error is one ASCII JSON value on stdout', async () => {
  const { exitCode, stdout, json } = await gemtoolJson(['zoë']);
  expect(exitCode).toBe(2);
  expect(json.error).toMatchObject({ code: 'usage', message: "unknown command 'zoë'" });
  expect(stdout).toMatch(/^[\n -~]*$/);
});

test('a closed pipe is no error', async () => {
  const run = gemtool(['--help']);
  run.stdout.destroy();
  expect(await run).toMatchObject({ exitCode: 0, stderr: '' });
});

test('a save command with no "save" before it is put right', async () => {
  const { exitCode, stderr } = await gemtool(['dump', 'Player One', '--hex']);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/try: gemtool save dump .Player One. --hex$/),
  ]);
});

test.each(['save', 'doctor'])('before the install, %s says how to install', async (command) => {
  const download = scratchFolder();
  cpSync(path.dirname(BIN), path.join(download, 'bin'), { recursive: true });
  const { exitCode, stdout, stderr } = await execa(
    process.execPath,
    [path.join(download, 'bin/gemtool.js'), command, '--json'],
    { reject: false },
  );
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: .*\n {2}try: .*node scripts\/install\.js$/),
  ]);
  expectSchema('error', JSON.parse(stdout));
});
