import type { Command } from 'commander';
import { printable } from '../../terminal/text.js';
import { locateSave } from '../../twist/store/locate.js';
import { planUndo } from '../../twist/store/undo.js';
import { recoverSave } from './recovering.js';
import { withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  withWriting(command, 'undo even though the game has written the save since').action(undo);
}

async function undo(typed: string | undefined, options: WritingOptions): Promise<void> {
  const target = await locateSave(typed, options, 'remembered');
  await recoverSave(target, options, {
    action: 'undo',
    revise: (current) => {
      const { bytes, undoes, action } = planUndo(target.file, current, options.force ?? false);
      return {
        bytes,
        undoes,
        remarks: [printable(`This takes back the last "${action}".`)],
        json: { undid: action },
      };
    },
  });
}
