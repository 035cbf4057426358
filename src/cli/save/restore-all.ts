import { drawFolderChanges } from '../../terminal/save/snapshots.js';
import { localTime } from '../../terminal/save/table.js';
import { printable } from '../../terminal/text.js';
import { restorePlayers, undoRestore } from '../../twist/editor/restore-players.js';
import { openSnapshot, openZipOrFolder } from '../../twist/editor/restore-source.js';
import type { FolderReport } from '../../twist/editor/write-folder.js';
import type { DataFolder } from '../../twist/install/resolve.js';
import { printResult, warn } from '../output.js';
import { describeFolder } from './target.js';
import { usageError, type WritingOptions } from './writing.js';

export interface RestoreOptions extends WritingOptions {
  backup?: string;
  all?: boolean;
  from?: string;
}

export async function restoreAll(typed: string | undefined, options: RestoreOptions): Promise<void> {
  const { backup, from, mode, out } = options;
  if ((backup === undefined) === (from === undefined))
    throw usageError('--all takes either --backup or --from', 'restore --all --backup latest');
  if ((mode ?? out) !== undefined)
    throw usageError('--all takes no --mode and no --out', 'restore --all --backup latest --data-dir FOLDER');
  const source = from
    ? await openZipOrFolder(from, typed, options, warn)
    : await openSnapshot(backup ?? '', typed, options);
  const { snapshot } = source;
  const report = await restorePlayers(source, options);
  const { players } = report.plan;
  const origin = snapshot ? `snapshot ${snapshot.id}, taken ${localTime(snapshot.time)}` : from;
  reportFolder(report, options, `${players.join(', ') || 'Nobody'}, from ${origin}.`, {
    restored: snapshot?.id ?? from,
    players,
  });
}

export async function undoAll(data: DataFolder, options: WritingOptions): Promise<void> {
  const report = await undoRestore(data, options);
  reportFolder(report, options, `This takes back the restore of ${localTime(report.undid.time)}.`, {
    undid: 'restore',
  });
}

function reportFolder(report: FolderReport, options: WritingOptions, remark: string, json: object): void {
  const { data, changes, dryRun, snapshot, warnings } = report;
  warnings.forEach(warn);
  const files = changes.map(({ name, change }) => ({ name, change }));
  const result = {
    dataDir: data.path,
    edition: data.edition,
    dryRun,
    written: snapshot !== null,
    snapshot,
    files,
    warnings,
    ...json,
  };
  const wayBack = 'undid' in json ? '' : ' To take it back: gemtool save undo --all';
  const outcome = snapshot
    ? `Written. What was there is snapshot ${snapshot}.${wayBack}`
    : 'Nothing was written, since the folder is like that already.';
  printResult(options, result, () => [
    describeFolder(data),
    ...drawFolderChanges(changes).map((line) => `  ${line}`),
    printable(remark),
    dryRun ? 'Dry run: nothing was written.' : outcome,
  ]);
}
