import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { drawBackups } from '../../terminal/save/backups.js';
import { drawSnapshots } from '../../terminal/save/snapshots.js';
import { counted, printable } from '../../terminal/text.js';
import { listBackups } from '../../twist/backups/backups.js';
import { listSnapshots } from '../../twist/backups/find-snapshot.js';
import { allHistories, historiesAt } from '../../twist/backups/history.js';
import { shelfOf } from '../../twist/backups/shelf.js';
import { storeFolder } from '../../twist/backups/store.js';
import { type SnapshotSummary, summarize } from '../../twist/backups/summary.js';
import { dataFolderOf } from '../../twist/install/data-folder.js';
import { identifyHistories } from '../../twist/players/remembered.js';
import { locateSave } from '../../twist/players/locate.js';
import { printResult } from '../output.js';
import { describeTarget, presentTarget, type TargetOptions, withTarget } from './target.js';
import { usageError } from './writing.js';

export function define(command: Command): void {
  withTarget(command.option('--all', 'list the backups of every file, and every snapshot')).action(
    showBackups,
  );
}

type BackupsOptions = TargetOptions & { all?: boolean };

async function showBackups(typed: string | undefined, options: BackupsOptions): Promise<void> {
  const isNamed = (typed ?? options.mode) !== undefined;
  if (options.all && isNamed) throw usageError('--all takes no save and no --mode', 'backups --all');
  if (options.all) return showAll(options);
  const target = await locateSave(typed, options, 'remembered').catch((error: unknown) => {
    // Snapshots are worth seeing also where no one save can be picked, as after the game has deleted a player.
    const isOpen =
      !isNamed && error instanceof GemtoolError && ['not-found', 'ambiguous'].includes(error.code);
    if (!isOpen || listSnapshots().length === 0) throw error;
  });
  if (!target) return showAll(options);

  const histories = historiesAt(target.file, target.twin);
  const backups = listBackups(histories);
  const folders = [target.file, target.twin].flatMap((file) => (file && dataFolderOf(file)) || []);
  const snapshots = listSnapshots(folders.map(shelfOf)).map(summarize);
  const hasOthers = allHistories().some(({ key }) => !histories.some((history) => history.key === key));
  const older = snapshots.length - SNAPSHOTS_SHOWN;
  const none = `It has no backups ${snapshots.length > 0 ? 'of its own ' : ''}yet.`;
  printResult(options, { ...presentTarget(target), store: storeFolder(), backups, snapshots }, () => [
    describeTarget(target),
    ...(backups.length > 0 ? drawBackups(backups) : [none]),
    ...(snapshots.length > 0 ? ['', ...drawSnapshots(snapshots.slice(0, SNAPSHOTS_SHOWN))] : []),
    ...(backups.length + snapshots.length > 0 ? ['', ...howToRestore(snapshots)] : []),
    ...(older > 0 ? [`For ${counted(older, 'older snapshot')}: gemtool save backups --all`] : []),
    ...(hasOthers ? ['For those of other saves: gemtool save backups --all'] : []),
  ]);
}

const SNAPSHOTS_SHOWN = 10;

async function showAll(options: BackupsOptions): Promise<void> {
  const backups = listBackups(await identifyHistories(options));
  const snapshots = listSnapshots().map(summarize);
  const files = [...new Set(backups.map(({ file }) => file))].sort();
  const folders = [...new Set(snapshots.map(({ dataDir }) => dataDir))].sort();
  const result = { file: null, player: null, edition: null, store: storeFolder(), backups, snapshots };
  printResult(options, result, () => [
    ...files.flatMap((file) => [
      printable(file ?? 'Of files whose paths the store has lost:'),
      ...drawBackups(backups.filter((backup) => backup.file === file)),
      '',
    ]),
    ...folders.flatMap((folder) => [
      printable(folder),
      ...drawSnapshots(snapshots.filter(({ dataDir }) => dataDir === folder)),
      '',
    ]),
    ...(backups.length + snapshots.length > 0
      ? howToRestore(snapshots)
      : [printable(`There are no backups in ${storeFolder()} yet.`)]),
  ]);
}

function howToRestore(snapshots: SnapshotSummary[]): string[] {
  return [
    'To bring one back: gemtool save restore --backup ID',
    ...(snapshots.length > 0
      ? ['For all of a snapshot, or one player: gemtool save restore --all [PLAYER] --backup ID']
      : []),
  ];
}
