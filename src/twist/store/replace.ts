import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  renameSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { sameBytes } from '../format/scalars.js';
import { retryWhileLocked } from './file-errors.js';
import { readSmallFileIfThere } from './read-file.js';
import { bestEffort, flushFolder, writeDurably } from './scratch.js';

/** A rename would replace a read-only file without a word, so ask first. */
export function requireWritable(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  if ((stats.mode & ANY_WRITE) === 0) {
    throw new GemtoolError('denied', `${file} is read-only`, {
      hint: `${process.platform === 'win32' ? 'attrib -r' : 'chmod u+w'} "${file}", or write elsewhere with --out`,
    });
  }
  accessSync(file, constants.W_OK);
}

/** Writes the new content to `staged`, with the permissions and owner of the file that it will replace. */
export function stage(staged: string, bytes: Uint8Array, file: string): void {
  writeDurably(staged, bytes);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  bestEffort(() => chownSync(staged, stats.uid, stats.gid));
  bestEffort(() => chmodSync(staged, stats.mode));
}

/** Puts `staged` in the file's place in one step, or with none removes the file, if it still holds `expected`. */
export function swapIn(staged: string | undefined, file: string, expected: Uint8Array | undefined): void {
  mkdirSync(path.dirname(file), { recursive: true });
  retryWhileLocked(() => {
    // Asked at every try, since whoever holds the file may be writing it.
    if (!sameBytes(readSmallFileIfThere(file), expected)) {
      throw new GemtoolError(
        'changed-meanwhile',
        `${file} changed while we were editing it, so we left it alone`,
        {
          hint: 'leave the board in the game, then run it again',
        },
      );
    }
    if (staged === undefined) unlinkSync(file);
    else renameSync(staged, file);
  });
  flushFolder(path.dirname(file));
}

const ANY_WRITE = 0o222;
