import { GemtoolError } from '../../errors.js';
import { readSmallFileIfThere } from '../../files/read-file.js';
import { describeEntry, readBackup } from './backups.js';
import { type History, historyOf } from './history.js';
import { backupPath, hashOf, type JournalEntry, listEntries, type Note, readNote } from './journal.js';
import { backupId } from './numbers.js';
import { requireKnownStore } from './store.js';

export interface Undo {
  /** Undefined where the write made the file, so that undoing it removes the file. */
  bytes: Uint8Array | undefined;
  undoes: number;
  action: string;
  warnings: string[];
}

/** Finds the newest write that is still in effect, and what the file was before it. */
export function planUndo(file: string, current: Uint8Array | undefined, force: boolean): Undo {
  requireKnownStore();
  const history = historyOf(file);
  const hash = hashOf(current);
  const write = findLastWrite(history, hash);
  if (!write)
    throw new GemtoolError('not-found', `there is no write to undo for ${file}`, { hint: LIST_THEM });
  const { entry, note, endsWith } = write;
  const lost = `the note of backup ${backupId(history, entry)} is lost`;
  // A save that is gone holds no play to lose.
  if (current && hash !== endsWith && !force) {
    const [message, detail] =
      endsWith === undefined
        ? [
            `${lost}, so we cannot tell whether the game has written ${file} since`,
            'Going back to that backup may discard newer play.',
          ]
        : [
            `the game or another program has written ${file} since our last write`,
            'Undoing that write would discard the newer play.',
          ];
    throw new GemtoolError('unsafe', message, {
      details: [detail],
      hint: 'force it; the newer save is then backed up first',
      remedy: { kind: 'force-undo' },
    });
  }
  const backup = describeEntry(history, entry).at(0);
  if (!backup && note.before !== null) {
    const message = `the backup from before the last ${note.action} is gone from ${history.folder}`;
    throw new GemtoolError('damaged', message, { hint: LIST_THEM });
  }
  const warnings = [];
  if (note.after === undefined) warnings.push(`${lost}, but the backup itself is whole`);
  else if (endsWith !== note.after)
    warnings.push('some backups in between were pruned or lost, so this goes back several writes');
  return { bytes: backup && readBackup(backup), undoes: entry.number, action: note.action, warnings };
}

/** When the write that an undo would take back was made. */
export function timeOfLastWrite(file: string): string | undefined {
  const history = historyOf(file);
  const write = findLastWrite(history, hashOf(readSmallFileIfThere(file)));
  return write && (readNote(history, write.entry)?.time ?? describeEntry(history, write.entry).at(0)?.time);
}

const LIST_THEM = '"gemtool save backups" lists what can be restored';

/** `after` is unknown where the note is lost. */
type KnownNote = Pick<Note, 'action' | 'before' | 'undoes'> & Partial<Pick<Note, 'after'>>;

interface LastWrite {
  entry: JournalEntry;
  note: KnownNote;
  /** What the file holds if nobody else has touched it since. */
  endsWith: string | null | undefined;
}

/** Follows the file's content back through the entries, past the writes that were undone or never happened. */
function findLastWrite(history: History, current: string | null): LastWrite | undefined {
  const entries = listEntries(history).filter(({ kind }) => kind !== 'manual');
  let undone: { number: number; content: KnownNote['after'] } | undefined;
  for (const entry of entries.toReversed()) {
    const note = entry.number < (undone?.number ?? Infinity) ? recallNote(history, entry) : undefined;
    // A backup comes before its write, so a killed writer leaves an entry that changed nothing.
    if (!note || note.action === 'watch' || note.before === (undone ? undone.content : current)) continue;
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

/** Without its note, a backup still says what the file was. */
function recallNote(history: History, entry: JournalEntry): KnownNote | undefined {
  const note = readNote(history, entry);
  if (note || !entry.kind) return note;
  return { action: 'write', before: hashOf(readSmallFileIfThere(backupPath(history, entry))) };
}
