import { GemtoolError } from '../../errors.js';
import { describeEntry, readBackup } from './backups.js';
import { type History, historyOf, requireKnownStore } from './history.js';
import { type Entry, hashOf, listEntries, type Note, readNote } from './journal.js';

export interface Undo {
  /** Undefined where the write made the file, so that undoing it removes the file. */
  bytes: Uint8Array | undefined;
  undoes: number;
  action: string;
}

/** Finds the newest write that is still in effect, and what the file was before it. */
export function planUndo(file: string, current: Uint8Array | undefined, force: boolean): Undo {
  requireKnownStore();
  const history = historyOf(file);
  const hash = hashOf(current);
  const write = findLastWrite(history, hash);
  if (!write) {
    throw new GemtoolError('not-found', `there is no write to undo for ${file}`, {
      hint: '"gemtool save backups" lists what can be restored',
    });
  }
  const { entry, note, endsWith } = write;
  // A save that is gone holds no play to lose.
  if (current && hash !== endsWith && !force) {
    throw new GemtoolError('unsafe', `the game or another program has written ${file} since our last write`, {
      details: ['Undoing that write would discard the newer play.'],
      hint: 'add --force; the newer save is then backed up first',
    });
  }
  const backup = describeEntry(history, entry).at(0);
  if (!backup && note.before !== null) {
    throw new GemtoolError(
      'damaged',
      `the backup from before the last ${note.action} is gone from ${history.folder}`,
      {
        hint: '"gemtool save backups" lists what can be restored',
      },
    );
  }
  return { bytes: backup && readBackup(backup), undoes: entry.number, action: note.action };
}

interface Write {
  entry: Entry;
  note: Note;
  /** What the file holds if nobody else has touched it since. */
  endsWith: string | null;
}

/** Follows the file's content back through the entries, past the writes that were undone or never happened. */
function findLastWrite(history: History, current: string | null): Write | undefined {
  const entries = listEntries(history).filter(({ kind }) => kind !== 'manual');
  let undone: { number: number; content: string | null } | undefined;
  for (const entry of entries.toReversed()) {
    const note = entry.number < (undone?.number ?? Infinity) ? readNote(history, entry) : undefined;
    // A backup comes before its write, so a killed writer leaves an entry that changed nothing.
    if (!note || note.before === (undone ? undone.content : current)) continue;
    if (note.undoes !== undefined) {
      undone = { number: note.undoes, content: note.after };
      continue;
    }
    // The last undo left a file of our own making. If that is not this write's result, the steps between were pruned.
    const isOurs = entries.find(({ number }) => number === undone?.number)?.kind === 'step';
    return { entry, note, endsWith: undone && isOurs ? undone.content : note.after };
  }
  return undefined;
}
