import { closeSync, cpSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { BIN, scratchFolder } from './cli.js';
import { findProgram, ROOT } from './needs.js';

const COMPILER = 'x86_64-w64-mingw32-gcc';
export const WINE_NEEDS = ['wine', 'node.exe', COMPILER];

/** A fresh Windows under Wine, with Node and gemtool on its PATH. Stop it at the end. */
export async function startWindows(display) {
  const folder = scratchFolder();
  const prefix = path.join(folder, 'prefix');
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    DISPLAY: display,
    LANG: 'C.UTF-8',
    WINEPREFIX: prefix,
    WINEARCH: 'win64',
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=;tasklist.exe,whoami.exe=n,b',
    WINEPATH: `${toWindowsPath(path.dirname(findProgram('node.exe')))};C:\\npm`,
  };
  const onHost = (program, ...args) => execa(program, args, { env, extendEnv: false, stdio: 'ignore' });
  /** The Linux path of something on drive C. */
  const at = (name) => path.join(prefix, 'drive_c', name);

  // Wine gives a Windows program no usable Unix pipe, so its output goes through files.
  async function run(args, options = {}) {
    const files = ['stdout', 'stderr'].map((name) => path.join(scratchFolder(), name));
    const outputs = files.map((file) => openSync(file, 'w'));
    const { exitCode } = await execa('wine', args, {
      env: { ...env, ...options.env },
      extendEnv: false,
      cwd: options.cwd ?? at(''),
      stdio: ['ignore', ...outputs],
      reject: false,
    });
    outputs.forEach((output) => closeSync(output));
    const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
    return { exitCode, stdout, stderr };
  }

  mkdirSync(prefix);
  // Left to itself, the server stops between commands and takes seconds to come back.
  await onHost('wineserver', '--persistent=60');
  await onHost('wine', 'wineboot', '--init');
  await onHost('wine', 'winecfg', '-v', 'win10');
  // Wine's cmd runs nothing from the gemtool.cmd that npm writes, so this is a plainer one.
  mkdirSync(at('npm'));
  writeFileSync(at('npm/gemtool.cmd'), `@node "${toWindowsPath(BIN)}" %*\r\n`);

  return {
    at,
    env,
    run,
    gemtool: (args, options) => run(['node', toWindowsPath(BIN), ...args], options),
    copy: (source, name) => cpSync(source, at(name), { recursive: true }),
    /** Builds test/windows/<name>.c, and gives the program's path. */
    async compile(name, ...flags) {
      const program = path.join(folder, `${name}.exe`);
      await onHost(COMPILER, path.join(ROOT, `test/windows/${name}.c`), '-o', program, ...flags);
      return program;
    },
    // This reaches only the server of our own prefix.
    stop: () => onHost('wineserver', '--kill'),
  };
}

export function toWindowsPath(file) {
  return `Z:${file.replaceAll('/', '\\')}`;
}
