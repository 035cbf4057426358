import type { Command } from 'commander';
import { drawSave } from '../../terminal/save/dump.js';
import { printResult } from '../output.js';
import type { BytesOptions } from './dump-bytes.js';
import { describeTarget, readSave, presentSave, presentTarget, withTarget } from './target.js';

export function define(command: Command): void {
  withTarget(command)
    .option('--hex', "show the bytes, with each field's name and value beside them")
    .option('--fields', 'list every field with its offset')
    .option('--range <range>', 'only these bytes: START:END, START+LENGTH, or a field or cell such as c3')
    .action(dump);
}

async function dump(typed: string | undefined, options: BytesOptions): Promise<void> {
  if (options.hex || options.fields || options.range !== undefined) {
    return (await import('./dump-bytes.js')).dumpBytes(typed, options);
  }
  const { target, save } = await readSave(typed, options);
  printResult(options, { ...presentTarget(target), ...presentSave(save) }, () => [
    describeTarget(target),
    ...drawSave(save),
  ]);
}
