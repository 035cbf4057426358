import xterm from '@xterm/headless';
import { execa } from 'execa';

/**
 * Runs a command line on a real terminal device, through util-linux's `script`, and shows it on an emulated screen.
 * `type` sends keys, `lines` gives what is on the screen and above it, and `raw` every byte so far.
 */
export function openTerminal(command, env, cwd) {
  const screen = new xterm.Terminal({ cols: 120, rows: 40, allowProposedApi: true });
  const line = `stty cols ${screen.cols} rows ${screen.rows}; exec ${command}`;
  const running = execa('script', ['--quiet', '--return', '--command', line, '/dev/null'], {
    env: { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env },
    extendEnv: false,
    reject: false,
    cwd,
  });
  let raw = '';
  running.stdout.setEncoding('utf8').on('data', (text) => screen.write(text, () => (raw += text)));
  // A shell may ask the terminal about itself, and wait for the answer.
  screen.onData((answer) => running.stdin.writable && running.stdin.write(answer));
  const { active } = screen.buffer;
  return {
    type: (keys) => running.stdin.write(keys),
    raw: () => raw,
    lines: () =>
      Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true)),
    cellAt: (row, col) => active.getLine(row).getCell(col),
    ended: running.then((result) => new Promise((resolve) => screen.write('', () => resolve(result)))),
    close: () => (running.kill(), running),
  };
}
