import { drawPlayersIn } from '../../terminal/save/snapshots.js';
import { counted, printable } from '../../terminal/text.js';
import { quoteForShell } from '../../files/shell.js';
import { summarize } from '../../twist/backups/summary.js';
import { takeSnapshot } from '../../twist/editor/take-snapshot.js';
import { refuseZipTo, writeExport } from '../../twist/editor/write-other.js';
import { resolveDataFolder } from '../../twist/install/resolve.js';
import { printResult, warn } from '../output.js';
import { describeFolder, type TargetOptions } from './target.js';
import { usageError } from './writing.js';

export interface BackupOptions extends TargetOptions {
  name?: string;
  all?: boolean;
  out?: string;
}

export async function backUpAll(typed: string | undefined, options: BackupOptions): Promise<void> {
  const { mode, name, out = null } = options;
  if ((typed ?? mode) !== undefined) throw usageError('--all takes no save and no --mode', 'backup --all');
  const data = await resolveDataFolder(options);
  if (out !== null) refuseZipTo(out, data);
  const { snapshot, files } = takeSnapshot(data, name, warn);
  if (out !== null)
    writeExport(out, await (await import('../../twist/backups/users-zip.js')).zipUsers(files));

  const summary = summarize(snapshot);
  printResult(options, { dataDir: data.path, edition: data.edition, out, snapshot: summary }, () => [
    describeFolder(data),
    ...drawPlayersIn(summary),
    printable(
      `Backed up ${counted(files.size, 'file')} as snapshot ${snapshot.id}${name ? `, named "${name}"` : ''}.`,
    ),
    `To bring it back: gemtool save restore --all --backup ${snapshot.id}`,
    ...(out
      ? [printable(`On another machine: gemtool save restore --all --from ${quoteForShell(out)}`)]
      : []),
  ]);
}
