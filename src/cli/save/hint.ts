import type { Command } from 'commander';
import { drawHints } from '../../terminal/save/hints.js';
import { rankTwists } from '../../twist/game/hints.js';
import { printResult } from '../output.js';
import { describeTarget, readSave, presentTarget, type TargetOptions, withTarget } from './target.js';

export function define(command: Command): void {
  withTarget(command).action(hint);
}

async function hint(typed: string | undefined, options: TargetOptions): Promise<void> {
  const { target, save } = await readSave(typed, options);
  const twists = rankTwists(save.board.gems);
  printResult(options, { ...presentTarget(target), twists }, () => [
    describeTarget(target),
    ...drawHints(save.board.gems, twists),
  ]);
}
