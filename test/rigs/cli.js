import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { ROOT } from './needs.js';

export const BIN = path.join(ROOT, 'bin/gemtool.js');

/** Starts the built program, shut off from this user's games, backups and display. Await it for the result. */
export function gemtool(args, { env, ...options } = {}) {
  const home = (defaultHome ??= scratchFolder());
  const { PATH, SystemRoot } = process.env;
  return execa(process.execPath, [BIN, ...args], {
    reject: false,
    extendEnv: false,
    env: {
      PATH,
      SystemRoot,
      HOME: home,
      USERPROFILE: home,
      GEMTOOL_HOME: path.join(home, 'gemtool'),
      ...env,
    },
    ...options,
  });
}

/** Runs a command with --json, and adds the parsed stdout as `json`. */
export async function gemtoolJson(args, options) {
  const result = await gemtool([...args, '--json'], options);
  return { ...result, json: JSON.parse(result.stdout) };
}

/** A new empty folder, removed at the end. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'gemtool-')));
  folders.push(folder);
  return folder;
}

let defaultHome;
const folders = [];
const removeFolders = () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true }));
// Benchmarks use these rigs too, outside Jest.
if (globalThis.afterAll) afterAll(removeFolders);
else process.on('exit', removeFolders);
