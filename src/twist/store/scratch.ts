// A writer's scratch files carry its process id, so that the next writer can tell leftovers from work in progress.
import { createHash } from 'node:crypto';
import { closeSync, fsyncSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { systemCode } from '../../errors.js';
import { sameBytes } from '../format/scalars.js';
import { listNames } from '../install/files.js';

/** A write takes milliseconds. A scratch file this old is a leftover, even if its process id is in use again. */
export const STALE_MS = 30_000;

export function scratchPath(folder: string, extension: string): string {
  return path.join(folder, `.gemtool-${MACHINE}-${process.pid}.${extension}`);
}

/** Removes what dead writers left in a folder, and gives the scratch files of the living. */
export function sweep(folder: string): string[] {
  return listNames(folder).flatMap((name) => {
    const [, machine, pid] = /^\.gemtool-([\da-f]{8})-(\d+)\.[\w.]+$/.exec(name) ?? [];
    if (machine === undefined) return [];
    const file = path.join(folder, name);
    const age = ageOf(file);
    // Its owner has just removed it, and may be making the next one under the same name.
    if (age === undefined) return [];
    if (age < STALE_MS && (machine !== MACHINE || isAlive(Number(pid)))) return [file];
    discard(file);
    return [];
  });
}

/** Writes a file through to the disk, and reads it back. */
export function writeDurably(file: string, bytes: Uint8Array): void {
  discard(file);
  const descriptor = openSync(file, 'wx');
  try {
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  if (!sameBytes(readFileSync(file), bytes)) throw new Error('the disk did not keep what was written');
}

/** Makes a rename in the folder survive a power cut, where the system allows it. Windows does not. */
export function flushFolder(folder: string): void {
  bestEffort(() => {
    const descriptor = openSync(folder, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

export function discard(file: string): void {
  bestEffort(() => rmSync(file, { force: true }));
}

/** For tidying up, whose failure must not hide how the write itself went. */
export function bestEffort(act: () => void): void {
  try {
    act();
  } catch {
    // Nothing depends on it.
  }
}

export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A process id means nothing on another machine, or across Wine's border. */
const MACHINE = digest(`${process.platform} ${hostname()}`).slice(0, 8);

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === 'EPERM';
  }
}

/** Undefined for a file that is gone. One that cannot be asked counts as new. */
function ageOf(file: string): number | undefined {
  try {
    return Math.abs(Date.now() - statSync(file).mtimeMs);
  } catch (error) {
    return systemCode(error) === 'ENOENT' ? undefined : 0;
  }
}
