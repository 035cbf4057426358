import { BIN, scratchFolder } from '../../rigs/cli.js';
import { describeWith } from '../../rigs/needs.js';
import { openPracticePage } from '../../rigs/practice.js';
import { openTerminal } from '../../rigs/terminal.js';
import { startXvfb } from '../../rigs/xvfb.js';

describeWith(
  'Xvfb',
  'chromium',
  'script',
)('live play on a terminal', () => {
  test('redraws one board in place, never hides the cursor, and sums up at Ctrl+C', async () => {
    const xvfb = await startXvfb({ width: 1400, height: 900 });
    const practice = await openPracticePage(xvfb.display);
    const terminal = openTerminal(`"${process.execPath}" "${BIN}" blitz`, {
      DISPLAY: xvfb.display,
      HOME: scratchFolder(),
    });
    const boardAfter = async (moves) => {
      await practice.untilMoves(moves);
      return terminal.lines().filter((line) => /^ *[1-8] /.test(line));
    };
    try {
      const [early, late] = [await boardAfter(4), await boardAfter(14)];
      expect([early.length, late.length, early.join() === late.join()]).toEqual([8, 8, false]);
      terminal.type('\x03');
      expect((await terminal.ended).exitCode).toBe(130);
      expect(terminal.lines().join('\n')).toMatch(/Played \d+ moves/);
      expect(terminal.raw()).not.toContain('\x1b[?25l');
    } finally {
      await terminal.close();
      await practice.close();
      await xvfb.stop();
    }
  });
});
