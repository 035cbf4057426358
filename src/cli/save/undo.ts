import type { Command } from 'commander';
import { printable } from '../../terminal/text.js';
import { chooseUndo } from '../../twist/editor/choose-undo.js';
import { undoLastWrite } from '../../twist/editor/recover.js';
import { findDataFolder } from '../../twist/players/locate.js';
import { reportWrite } from './report.js';
import { usageError, withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  command.option('--all', 'take back the last "restore --all", even if it was not the last write');
  withWriting(command, 'undo even though the game has written the save since').action(undo);
}

async function undo(typed: string | undefined, options: WritingOptions & { all?: boolean }): Promise<void> {
  if (options.all && (typed ?? options.mode ?? options.out) !== undefined)
    throw usageError('--all takes no save, no --mode and no --out', 'undo --all');
  const choice = options.all
    ? { data: await findDataFolder(options, 'remembered') }
    : await chooseUndo(typed, options);
  if ('data' in choice) return (await import('./restore-all.js')).undoAll(choice.data, options);
  const report = await undoLastWrite(choice.target, options);
  const { action } = report.revision;
  reportWrite(report, options, {
    remarks: [printable(`This takes back the last "${action}".`)],
    json: { undid: action },
  });
}
