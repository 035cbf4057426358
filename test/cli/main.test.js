import { gemtool, gemtoolJson } from '../rigs/cli.js';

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
