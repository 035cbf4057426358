import type { Command } from 'commander';
import { localTime } from '../../terminal/save/table.js';
import { chooseBackup } from '../../twist/editor/choose-backup.js';
import { restoreBackup } from '../../twist/editor/recover.js';
import { reportWrite } from './report.js';
import { withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  command.requiredOption('--backup <id|name>', 'which one, as "gemtool save backups" lists them', (text) =>
    text.trim(),
  );
  withWriting(command, "restore another file's backup over this save").action(restore);
}

type RestoreOptions = WritingOptions & { backup: string };

async function restore(typed: string | undefined, options: RestoreOptions): Promise<void> {
  const { target, backup } = await chooseBackup(typed, options.backup, options);
  reportWrite(await restoreBackup(target, backup, options), options, {
    remarks: [`From backup ${backup.id}, taken ${localTime(backup.time)}.`],
    json: { restored: backup.id },
  });
}
