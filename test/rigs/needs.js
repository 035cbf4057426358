import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Sample saves and real screenshots. They are not ours to ship, so they live beside the checkout. */
export const SHARED = path.resolve(ROOT, '../shared');

/** `describe`, or `describe.skip` with the reason where something is absent: "shared", or a program's name. */
export function describeWith(...needs) {
  const missing = needs.filter((need) => (need === 'shared' ? !existsSync(SHARED) : !findProgram(need)));
  if (missing.length === 0) return describe;
  const reason = `needs ${missing.map((need) => (need === 'shared' ? '../shared' : need)).join(' and ')}`;
  return (name) => {
    process.stderr.write(`skipped: ${name} (${reason})\n`);
    // The body is not run, since it may read what is absent.
    describe(name, () => test.skip(reason, () => {}));
  };
}

export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), '/usr/games'];
  return folders.map((folder) => path.join(folder, name)).find(existsSync);
}
