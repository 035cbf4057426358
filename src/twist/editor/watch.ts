import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sameBytes } from '../../bytes.js';
import { GemtoolError } from '../../errors.js';
import { explainChanged } from '../../files/replace.js';
import { type Backup, keepVersion, readBackup } from '../backups/backups.js';
import { FileWatch, type Version } from '../backups/file-watch.js';
import { type FileFacts, readFacts } from '../format/file-facts.js';
import type { Target } from '../players/locate.js';
import { type Revision, rewriteSave } from './rewrite.js';

export type WatchEvent = { file: string } & (
  | { type: 'kept'; backup: string; facts: FileFacts }
  /** `backup` is the last version that this run kept of it. */
  | { type: 'deleted'; backup: string | null }
  | { type: 'put-back'; backup: string }
  | { type: 'problem'; message: string }
);

export interface WatchRequest {
  /** The files that are there now. It is asked again and again, since the game makes new ones. */
  listFiles: () => string[];
  /** The save to put a backup back into, whenever the game changes or deletes it. */
  hold?: { target: Target; backup: Backup };
  seconds?: number;
  signal: AbortSignal;
  report: (event: WatchEvent) => void;
}

/** Keeps each whole version of some files, until its time is up or it is stopped. */
export async function watchFiles({
  listFiles,
  hold,
  seconds = Infinity,
  signal,
  report,
}: WatchRequest): Promise<void> {
  const held = hold && { ...hold, bytes: readBackup(hold.backup) };
  const watches = new Map<string, Watched>();
  const problems = new Map<string, string>();
  // One file's trouble must not end the watch, nor be told at every look.
  const attempt = async (file: string, act: () => Promise<unknown> | void): Promise<boolean> => {
    try {
      await act();
      return true;
    } catch (error) {
      if (!(error instanceof GemtoolError)) throw error;
      const isNews = error.code !== 'changed-meanwhile' && problems.get(file) !== error.message;
      if (isNews) report({ type: 'problem', file, message: error.message });
      problems.set(file, error.message);
      return false;
    }
  };

  async function handle(file: string, watched: Watched, { bytes, stands }: Version): Promise<void> {
    const isHeld = file === held?.target.file;
    if (isHeld && sameBytes(bytes, held.bytes)) return;
    if (bytes) {
      const backup = keepVersion(file, bytes);
      if (backup)
        report({ type: 'kept', file, backup: backup.id, facts: readFacts(path.basename(file), bytes) });
      watched.lastKept = backup?.id ?? watched.lastKept;
    } else report({ type: 'deleted', file, backup: watched.lastKept ?? null });
    if (!isHeld || !stands) return;
    await putBack(held.target, held.bytes, bytes);
    watched.watch.reset();
    report({ type: 'put-back', file, backup: held.backup.id });
  }

  const until = performance.now() + seconds * 1000;
  for (let round = 0; ; round++) {
    const isLast = signal.aborted || performance.now() >= until;
    if (round % LOOKS_PER_LISTING === 0 || isLast) {
      await attempt('', () => {
        for (const file of [...(held ? [held.target.file] : []), ...listFiles()])
          if (!watches.has(file)) watches.set(file, { watch: new FileWatch(file) });
      });
    }
    for (const [file, watched] of watches) {
      const { watch } = watched;
      const done = await attempt(file, () => {
        const version = watch.look(performance.now()) ?? (isLast ? watch.flush() : undefined);
        return version && handle(file, watched, version).then(() => problems.delete(file));
      });
      if (!done) watch.reset();
    }
    if (isLast) return;
    await sleep(Math.max(0, Math.min(LOOK_EVERY_MS, until - performance.now())));
  }
}

interface Watched {
  watch: FileWatch;
  lastKept?: string;
}

/** Polling works on every drive and under Wine, where a folder's change events do not. */
const LOOK_EVERY_MS = 250;
const LOOKS_PER_LISTING = 2;

function putBack(target: Target, bytes: Uint8Array, seen: Uint8Array | undefined): Promise<unknown> {
  const revise = (current: Uint8Array | undefined): Revision => {
    if (sameBytes(current, seen)) return { bytes };
    throw explainChanged(target.file);
  };
  return rewriteSave(
    target,
    { action: 'restore', recovers: true, writesPlayerFiles: false, revise },
    { whileRunning: true },
  );
}
