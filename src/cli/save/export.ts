import { EOL } from 'node:os';
import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { exportBoard } from '../../twist/edit/board-file.js';
import { inspectSave } from '../../twist/format/inspect.js';
import { type Plan, writeSafely } from '../../twist/store/write.js';
import { printResult, tell } from '../output.js';
import { describeOutcome } from './report.js';
import { describeTarget, openSave, presentTarget, withTarget } from './target.js';
import { parseOut, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  withTarget(command)
    .option('--out <file>', 'write the board there, after backing up a file that exists', parseOut)
    .option('--dry-run', 'with --out, write nothing')
    .action(exportSave);
}

async function exportSave(typed: string | undefined, options: WritingOptions): Promise<void> {
  const { out } = options;
  const { target, save } = await openSave(typed, options);
  const lines = exportBoard(save);
  const makePlan =
    (file: string) =>
    (current: Uint8Array | undefined): Plan => {
      refuseSave(file, current);
      const note = { action: 'export --out', changes: [`replaced by the board of ${target.file}`] };
      return { bytes: Buffer.from(lines.join(EOL) + EOL), note };
    };
  const outcome = out === undefined ? undefined : await writeSafely(out, makePlan(out), options);
  const { written = false, backup = null } = outcome ?? {};
  // Without --out, stdout is the board file itself.
  if (!outcome && !options.json) tell(describeTarget(target));
  printResult(
    options,
    { ...presentTarget(target), out: out ?? null, written, backup, text: `${lines.join('\n')}\n` },
    () => (outcome ? [describeTarget(target), describeOutcome(outcome, options, out)] : lines),
  );
}

function refuseSave(file: string, content: Uint8Array | undefined): void {
  const holdsSave = content && ['walked', 'searched'].includes(inspectSave(content).outcome);
  if (!holdsSave && !/savegame_[^\\/]*\.dat$/i.test(file)) return;
  throw new GemtoolError('unsafe', `${file} is a save, and export writes text`, {
    hint: '--out board.txt, and then "gemtool save import --from board.txt" to put it in a save',
  });
}
