import type { Command } from 'commander';
import { importBoard } from '../../twist/edit/board-file.js';
import { resolveTypedPath } from '../../files/typed-path.js';
import { readSmallFile } from '../../files/read-file.js';
import { runEdit, withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  command.requiredOption('--from <file>', 'a board file: one row a line, such as R G B+flame Y ...');
  withWriting(command).action(importSave);
}

async function importSave(
  typed: string | undefined,
  options: WritingOptions & { from: string },
): Promise<void> {
  const board = readSmallFile(resolveTypedPath(options.from));
  await runEdit('import', typed, options, (save, warn) => importBoard(save, board, options.from, warn));
}
