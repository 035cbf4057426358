import type { Command } from 'commander';
import { printable } from '../../terminal/text.js';
import { inspectSave } from '../../twist/format/inspect.js';
import { checkBackupName, readBackup, takeBackup } from '../../twist/backups/backups.js';
import { locateSave } from '../../twist/players/locate.js';
import { printResult, warn } from '../output.js';
import { describeTarget, presentTarget, type TargetOptions, withTarget } from './target.js';

export function define(command: Command): void {
  command.option(
    '--name <name>',
    'a name to restore it by; if you use one again, it means the newest',
    checkBackupName,
  );
  withTarget(command).action(backUp);
}

async function backUp(typed: string | undefined, options: TargetOptions & { name?: string }): Promise<void> {
  const target = await locateSave(typed, options, 'present');
  const backup = takeBackup(target.file, options.name);
  const { state, fault } = inspectSave(readBackup(backup));
  if (state !== 'walked')
    warn(`it was backed up as it is, but does not read as a sound save: ${fault?.message}`);
  printResult(options, { ...presentTarget(target), backup }, () => [
    describeTarget(target),
    printable(`Backed up as ${backup.id}${backup.name === null ? '' : `, named "${backup.name}"`}.`),
    `To bring it back: gemtool save restore --backup ${backup.id}`,
  ]);
}
