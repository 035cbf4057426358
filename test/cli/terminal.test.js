import { BIN, scratchFolder } from '../rigs/cli.js';
import { describeWith } from '../rigs/needs.js';
import { SAMPLE_DATA } from '../rigs/samples.js';
import { openTerminal } from '../rigs/terminal.js';

describeWith('linux', 'script')('on a terminal', () => {
  async function run(args, env) {
    const home = { GEMTOOL_HOME: scratchFolder(), GEMTOOL_DATA_DIR: SAMPLE_DATA };
    const terminal = openTerminal(`"${process.execPath}" "${BIN}" ${args}`, { ...home, ...env });
    await terminal.ended;
    return terminal;
  }
  /** The background behind each gem letter of the board. */
  function backgrounds(terminal) {
    const found = {};
    for (const [row, line] of terminal.lines().entries()) {
      if (!/^ [1-8] {2}/.test(line)) continue;
      for (const { 0: letter, index } of line.matchAll(/[ROYGBPW]/g))
        (found[letter] ??= new Set()).add(terminal.cellAt(row, index).getBgColor());
    }
    return Object.values(found).map((colors) => [...colors].join());
  }

  test.each(['xterm-256color', 'vt100'])(
    'each colour of gem has a background of its own, on %s',
    async (TERM) => {
      const colors = backgrounds(await run('save dump', { TERM }));
      expect([new Set(colors).size, colors.filter((color) => /,|-1/.test(color))]).toEqual([7, []]);
    },
  );

  test('NO_COLOR leaves the same text with no escape at all, in results and in errors', async () => {
    for (const args of ['save dump', 'save dump Nobody']) {
      const [painted, plain] = await Promise.all([run(args), run(args, { NO_COLOR: '1' })]);
      expect([painted.raw().includes('\x1b['), plain.raw().includes('\x1b')]).toEqual([true, false]);
      const text = (terminal) => terminal.lines().map((line) => line.trimEnd());
      expect(text(plain)).toEqual(text(painted));
    }
  });

  test('JSON and a redirected result have no colour', async () => {
    for (const args of ['save dump --json', 'save dump | cat']) {
      const raw = (await run(args)).raw();
      expect([raw.includes('level'), raw.includes('\x1b')]).toEqual([true, false]);
    }
  });
});
