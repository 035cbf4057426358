import type { Command } from 'commander';
import { localTime } from '../../terminal/save/table.js';
import { chooseBackup } from '../../twist/editor/choose-backup.js';
import { restoreBackup } from '../../twist/editor/recover.js';
import { reportWrite } from './report.js';
import type { RestoreOptions } from './restore-all.js';
import { pathOption, usageError, withWriting } from './writing.js';

export function define(command: Command): void {
  command
    .option('--backup <id|name>', 'which one, as "gemtool save backups" lists them, or "latest"', (text) =>
      text.trim(),
    )
    .option('--all', 'restore whole players: everyone, or the one who is named')
    .option('--from <zip|folder>', 'with --all, a zip or another data folder', pathOption('--from'));
  withWriting(
    command,
    "restore another file's backup over this save, or a player with no good profile",
  ).action(restore);
}

async function restore(typed: string | undefined, options: RestoreOptions): Promise<void> {
  if (options.all) return (await import('./restore-all.js')).restoreAll(typed, options);
  if (options.from !== undefined)
    throw usageError(
      '--from needs --all; "gemtool save import" takes one save',
      'restore --all --from twist.zip',
    );
  if (options.backup === undefined)
    throw usageError('say which one, with --backup', 'restore --backup latest');
  const { target, backup } = await chooseBackup(typed, options.backup, options);
  reportWrite(await restoreBackup(target, backup, options), options, {
    remarks: [`From backup ${backup.id}, taken ${localTime(backup.time)}.`],
    json: { restored: backup.id },
  });
}
