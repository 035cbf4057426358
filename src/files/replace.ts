import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { sameBytes } from '../bytes.js';
import { GemtoolError } from '../errors.js';
import { flushFolder, writeDurably } from './durable.js';
import { explainFileError, retryWhileLocked } from './file-errors.js';
import { handOver, makeFolders } from './owner.js';
import { followLinks } from './paths.js';
import { readSmallFileIfThere } from './read-file.js';
import { bestEffort, discard, scratchPath } from './scratch.js';
import { quoteForShell } from './shell.js';

/** A rename would replace a read-only file without a word, so ask first. */
export function requireWritable(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  if ((stats.mode & ANY_WRITE) === 0) {
    throw new GemtoolError('denied', `${file} is read-only`, {
      hint: `${process.platform === 'win32' ? 'attrib -r' : 'chmod u+w'} ${quoteForShell(file)}, or write elsewhere`,
    });
  }
  accessSync(file, constants.W_OK);
}

/** Writes the new content to `staged`, with the permissions and owner of the file that it will replace. */
export function stage(staged: string, bytes: Uint8Array, file: string): void {
  writeDurably(staged, bytes);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return handOver(staged, file);
  bestEffort(() => chownSync(staged, stats.uid, stats.gid));
  bestEffort(() => chmodSync(staged, stats.mode));
}

/** Puts `staged` in the file's place in one step, or with none removes the file, if it still holds `expected`. */
export function swapIn(staged: string | undefined, file: string, expected: Uint8Array | undefined): void {
  makeFolders(path.dirname(file));
  retryWhileLocked(() => {
    // Asked at every try, since whoever holds the file may be writing it.
    if (!sameBytes(readSmallFileIfThere(file), expected)) throw explainChanged(file);
    if (staged === undefined) unlinkSync(file);
    else renameSync(staged, file);
  });
  flushFolder(path.dirname(file));
}

export function explainChanged(file: string): GemtoolError {
  return new GemtoolError(
    'changed-meanwhile',
    `${file} changed while we were editing it, so we left it alone`,
    {
      hint: 'leave the board in the game, then run it again',
    },
  );
}

/** Writes a file whole or not at all, by way of a scratch file in `folder`. It keeps nothing of the old one. */
export function replaceFile(file: string, bytes: Uint8Array, folder = path.dirname(file)): void {
  const staged = scratchPath(folder, 'tmp');
  try {
    stage(staged, bytes, file);
    retryWhileLocked(() => renameSync(staged, file));
  } finally {
    discard(staged);
  }
}

/** The same for a path that the user gave, which may be a link, a pipe or a device. */
export function writeToPath(file: string, bytes: Uint8Array): void {
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(file, bytes);
    const real = followLinks(path.resolve(file));
    requireWritable(real);
    replaceFile(real, bytes);
  } catch (error) {
    throw explainFileError(error, 'write', file);
  }
}

const ANY_WRITE = 0o222;
