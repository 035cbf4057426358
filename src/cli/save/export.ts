import type { Command } from 'commander';
import { exportBoard } from '../../twist/edit/board-file.js';
import { writeBoardFile } from '../../twist/editor/write-other.js';
import { printResult, tell } from '../output.js';
import { describeWrite } from './report.js';
import { describeTarget, presentTarget, readSave, withTarget } from './target.js';
import { parseOut, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  withTarget(command)
    .option('--out <file>', 'write the board there, after backing up a file that exists', parseOut)
    .option('--dry-run', 'with --out, write nothing')
    .action(exportSave);
}

async function exportSave(typed: string | undefined, options: WritingOptions): Promise<void> {
  const { out = null, dryRun = false } = options;
  const { target, save } = await readSave(typed, options);
  const lines = exportBoard(save);
  const { written = false, backup = null } =
    out === null ? {} : await writeBoardFile(out, lines, target.file, options);
  // Without --out, stdout is the board file itself.
  if (out === null && !options.json) tell(describeTarget(target));
  printResult(
    options,
    { ...presentTarget(target), out, written, backup, text: `${lines.join('\n')}\n` },
    () => (out === null ? lines : [describeTarget(target), describeWrite({ written, backup, dryRun, out })]),
  );
}
