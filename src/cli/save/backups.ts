import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { drawBackups } from '../../terminal/save/backups.js';
import { printable } from '../../terminal/text.js';
import { listBackups } from '../../twist/backups/backups.js';
import { allHistories, historiesAt } from '../../twist/backups/history.js';
import { storeFolder } from '../../twist/backups/store.js';
import { identifyHistories } from '../../twist/players/remembered.js';
import { locateSave } from '../../twist/players/locate.js';
import { printResult } from '../output.js';
import { describeTarget, presentTarget, type TargetOptions, withTarget } from './target.js';

export function define(command: Command): void {
  withTarget(command.option('--all', 'list the backups of every file')).action(showBackups);
}

type BackupsOptions = TargetOptions & { all?: boolean };

async function showBackups(typed: string | undefined, options: BackupsOptions): Promise<void> {
  if (options.all) return showAll(typed, options);
  const target = await locateSave(typed, options, 'remembered');
  const histories = historiesAt(target.file, target.twin);
  const backups = listBackups(histories);
  const hasOthers = allHistories().some(({ key }) => !histories.some((history) => history.key === key));
  printResult(options, { ...presentTarget(target), store: storeFolder(), backups }, () => [
    describeTarget(target),
    ...(backups.length > 0 ? [...drawBackups(backups), '', HOW_TO_RESTORE] : ['It has no backups yet.']),
    ...(hasOthers ? ['For those of other saves: gemtool save backups --all'] : []),
  ]);
}

const HOW_TO_RESTORE = 'To bring one back: gemtool save restore --backup ID';

async function showAll(typed: string | undefined, options: BackupsOptions): Promise<void> {
  if (typed !== undefined || options.mode !== undefined) {
    throw new GemtoolError('usage', '--all takes no save and no --mode', {
      hint: 'gemtool save backups --all',
    });
  }
  const backups = listBackups(await identifyHistories(options));
  const files = [...new Set(backups.map(({ file }) => file))].sort();
  printResult(options, { file: null, player: null, edition: null, store: storeFolder(), backups }, () => [
    ...files.flatMap((file) => [
      printable(file ?? 'Of files whose paths the store has lost:'),
      ...drawBackups(backups.filter((backup) => backup.file === file)),
      '',
    ]),
    backups.length > 0 ? HOW_TO_RESTORE : printable(`There are no backups in ${storeFolder()} yet.`),
  ]);
}
