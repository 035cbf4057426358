import path from 'node:path';
import type { Command } from 'commander';
import { EXIT } from '../../errors.js';
import { quoteForShell } from '../../files/shell.js';
import { describeFacts } from '../../terminal/save/snapshots.js';
import { localTime } from '../../terminal/save/table.js';
import { counted, printable } from '../../terminal/text.js';
import { chooseBackup } from '../../twist/editor/choose-backup.js';
import { type WatchEvent, watchFiles } from '../../twist/editor/watch.js';
import { chooseWatchedFiles } from '../../twist/players/watched-files.js';
import { integerOption } from '../arguments.js';
import { abortOnInterrupt } from '../interrupts.js';
import { printResult, tell, warn } from '../output.js';
import { type TargetOptions, withTarget } from './target.js';

export function define(command: Command): void {
  command
    .option(
      '--keep <id|name>',
      'put this backup back whenever the game changes or deletes the save',
      (text) => text.trim(),
    )
    .option(
      '--seconds <n>',
      'stop after this long (default: at Ctrl+C)',
      integerOption('--seconds', 1, 2 ** 31),
    )
    .option('--while-running', 'implied, since watching is for when the game runs');
  withTarget(command).action(watch);
}

async function watch(
  typed: string | undefined,
  options: TargetOptions & { keep?: string; seconds?: number },
): Promise<void> {
  const hold = options.keep === undefined ? undefined : await chooseBackup(typed, options.keep, options);
  const { place, listFiles } = await chooseWatchedFiles(hold?.target.file ?? typed, options);
  const signal = abortOnInterrupt();
  const events: object[] = [];
  let kept = 0;
  const say = options.json ? tell : (line: string) => process.stdout.write(`${printable(line)}\n`);
  const report = (event: WatchEvent): void => {
    if (event.type === 'problem') return warn(event.message);
    const time = new Date().toISOString();
    events.push({ time, type: event.type, file: event.file, backup: event.backup });
    if (event.type === 'kept') kept++;
    say(`${localTime(time).slice(-8)}  ${describeEvent(event, hold !== undefined)}`);
  };
  tell(`Watching ${place}${hold ? `, and keeping it as backup ${hold.backup.id}` : ''}. Ctrl+C stops.`);
  await watchFiles({ listFiles, hold, seconds: options.seconds, signal, report });
  const stopped = signal.aborted ? 'interrupted' : 'limit';
  printResult(options, { watched: place, stopped, events }, () => [`Kept ${counted(kept, 'version')}.`]);
  if (signal.aborted) process.exitCode = EXIT.interrupted;
}

function describeEvent(event: Exclude<WatchEvent, { type: 'problem' }>, isHeld: boolean): string {
  const { file, backup } = event;
  const name = path.join(path.basename(path.dirname(file)), path.basename(file));
  if (event.type === 'put-back')
    return `${name} is backup ${backup} again. Continue it from the game's menu.`;
  if (event.type === 'kept') {
    const facts = describeFacts(event.facts);
    return `${name} kept as ${backup}${facts && ` (${facts})`}`;
  }
  const which = backup ? `--backup ${backup}` : `${quoteForShell(file)} --backup latest`;
  const isSave = /^savegame_/i.test(path.basename(file));
  const way = isSave ? `restore ${which} --while-running` : `restore ${which}`;
  return `${name} was deleted.${isHeld ? '' : ` To get it back${isSave ? ", from the game's menu" : ''}: gemtool save ${way}`}`;
}
