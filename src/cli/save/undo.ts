import type { Command } from 'commander';
import { printable } from '../../terminal/text.js';
import { locateSave } from '../../twist/players/locate.js';
import { undoLastWrite } from '../../twist/editor/recover.js';
import { reportWrite } from './report.js';
import { withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  withWriting(command, 'undo even though the game has written the save since').action(undo);
}

async function undo(typed: string | undefined, options: WritingOptions): Promise<void> {
  const report = await undoLastWrite(await locateSave(typed, options, 'remembered'), options);
  const { action } = report.revision;
  reportWrite(report, options, {
    remarks: [printable(`This takes back the last "${action}".`)],
    json: { undid: action },
  });
}
