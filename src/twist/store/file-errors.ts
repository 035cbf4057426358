import { GemtoolError, messageOf, systemCode } from '../../errors.js';

/** Puts a failed file operation into words, with what to do about it. */
export function explainFileError(error: unknown, verb: string, file: string): GemtoolError {
  if (error instanceof GemtoolError) return error;
  const [code, reason, hint] = EXPLANATIONS[systemCode(error) ?? ''] ?? [
    'io',
    messageOf(error),
    'check the path and the drive, then run it again',
  ];
  return new GemtoolError(code, `cannot ${verb} ${file}: ${reason}`, { hint, cause: error });
}

/** Virus scanners, indexers and cloud sync hold a file for a moment, which Windows reports by these codes. */
export function retryWhileLocked<Result>(act: () => Result, codes = ['EBUSY', 'EPERM', 'EACCES']): Result {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return act();
    } catch (error) {
      if (!codes.includes(systemCode(error) ?? '')) throw error;
      sleep(pause);
    }
  }
  return act();
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** About three seconds in all. */
const RETRY_PAUSES_MS = [10, 20, 50, 100, 200, 400, 400, 600, 600, 600];

type Explanation = [code: GemtoolError['code'], reason: string, hint: string];

const FULL: Explanation = ['io', 'the disk is full', 'free some space, then run it again'];
const NOT_A_FOLDER: Explanation = ['io', 'a part of the path is a file, not a folder', 'check the path'];

const EXPLANATIONS: Record<string, Explanation | undefined> = {
  EACCES: [
    'denied',
    'access is denied',
    'run it from the account that owns the file, or give your account the right to change it and its folder',
  ],
  EPERM: [
    'denied',
    'access is denied, or another program holds it open',
    'close programs that use it; if it belongs to another Windows account, run as that one or as administrator',
  ],
  EROFS: ['denied', 'the drive is read-only', 'copy the file to another drive, or write there with --out'],
  EBUSY: ['busy', 'another program holds it open', 'close that program, then run it again'],
  EISDIR: ['io', 'it is a folder', 'name a file'],
  ENOENT: ['not-found', 'its folder does not exist', 'check the path, or make the folder first'],
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENOSPC: FULL,
  EDQUOT: FULL,
};
