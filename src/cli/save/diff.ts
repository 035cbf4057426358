import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { describeChanges } from '../../terminal/save/changes.js';
import { printable } from '../../terminal/text.js';
import { diffSaves } from '../../twist/edit/diff.js';
import { parseSave } from '../../twist/format/save.js';
import { findBackup, listBackups, readBackup } from '../../twist/store/backups.js';
import { historiesAt } from '../../twist/store/history.js';
import { locateSave, type Target } from '../../twist/store/locate.js';
import { readSmallFile } from '../../twist/store/read-file.js';
import { printResult, warn } from '../output.js';
import { describeSearch, type TargetOptions, withTarget } from './target.js';

export function define(command: Command): void {
  withTarget(command)
    .argument('[other]', 'the save to compare it with (default: its last backup)')
    .option('--backup <id|name>', 'compare with this backup')
    .action(diff);
}

interface DiffOptions extends TargetOptions {
  backup?: string;
}

interface Side {
  file: string;
  backup: string | null;
  bytes: Uint8Array;
}

async function diff(
  typed: string | undefined,
  other: string | undefined,
  options: DiffOptions,
): Promise<void> {
  if (other !== undefined && options.backup !== undefined) {
    throw new GemtoolError('usage', 'a second save and --backup contradict each other', {
      hint: 'one of the two',
    });
  }
  const target = await locateSave(typed, options, 'present');
  const sides =
    other === undefined
      ? [readStored(target, options.backup), readLive(target)]
      : [readLive(target), readLive(await locateSave(other, options, 'present'))];
  for (const { bytes, file } of sides) describeSearch(parseSave(bytes, file)).forEach(warn);

  const changes = diffSaves(sides[0].bytes, sides[1].bytes);
  const lines = describeChanges(changes);
  const [from, to] = sides.map(({ file, backup }) => ({ file, backup }));
  printResult(options, { from, to, same: lines.length === 0, changes }, () =>
    [
      `from ${from.backup ? `backup ${from.backup}` : from.file}`,
      `to   ${to.file}`,
      ...(lines.length > 0 ? lines.map((line) => `  ${line}`) : ['They are the same.']),
    ].map(printable),
  );
}

function readLive({ file }: Target): Side {
  return { file, backup: null, bytes: readSmallFile(file) };
}

function readStored({ file, twin }: Target, wanted: string | undefined): Side {
  const histories = historiesAt(file, twin);
  const backup = wanted === undefined ? listBackups(histories).at(0) : findBackup(histories, wanted);
  if (backup) return { file: backup.path, backup: backup.id, bytes: readBackup(backup) };
  throw new GemtoolError('not-found', `there is no backup of ${file} to compare it with`, {
    hint: 'name a second save, or take a backup first with "gemtool save backup"',
  });
}
