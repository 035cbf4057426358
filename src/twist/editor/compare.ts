import { GemtoolError } from '../../errors.js';
import { readSmallFile } from '../../files/read-file.js';
import { readBackup } from '../backups/backups.js';
import { findCopy, listCopies } from '../backups/copies.js';
import { type Changes, diffSaves } from '../edit/diff.js';
import { parseSave } from '../format/save.js';
import type { Target } from '../players/locate.js';
import { warnOfSearch } from './open.js';

export interface Comparison {
  from: ComparedFile;
  to: ComparedFile;
  changes: Changes;
  warnings: string[];
}

export interface ComparedFile {
  file: string;
  backup: string | null;
}

export function compareSaves(one: Target, other: Target): Comparison {
  return compare({ file: one.file, backup: null }, readSmallFile(one.file), other);
}

/** With no backup named, it takes the last. */
export function compareWithBackup(target: Target, wanted: string | undefined): Comparison {
  const backup = wanted === undefined ? listCopies(target).at(0) : findCopy(target, wanted);
  if (backup) return compare({ file: backup.path, backup: backup.id }, readBackup(backup), target);
  throw new GemtoolError('not-found', `there is no backup of ${target.file} to compare it with`, {
    hint: 'name a second save, or take a backup first with "gemtool save backup"',
  });
}

function compare(from: ComparedFile, before: Uint8Array, { file }: Target): Comparison {
  const after = readSmallFile(file);
  const warnings = [parseSave(before, from.file), parseSave(after, file)].flatMap(warnOfSearch);
  return { from, to: { file, backup: null }, changes: diffSaves(before, after), warnings };
}
