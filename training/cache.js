import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../test/rigs/needs.js';

/** Git ignores it. It holds PopCap's art, which must stay out of the project. */
export const CACHE = path.join(ROOT, '.cache/training');

/** The path of a cached folder. `fill(folder)` runs only if it is not there, and leaves none if it fails. */
export async function cachedFolder(name, fill) {
  const folder = path.join(CACHE, name);
  if (existsSync(folder)) return folder;
  console.error(`making ${path.relative(ROOT, folder)}`);
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  await fill(draft);
  renameSync(draft, folder);
  return folder;
}
