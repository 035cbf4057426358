import path from 'node:path';
import type { Command } from 'commander';
import { EXIT } from '../../errors.js';
import { drawFindings } from '../../terminal/save/findings.js';
import { checkSave } from '../../twist/check/check.js';
import { printResult } from '../output.js';
import { describeTarget, readSave, presentTarget, type TargetOptions, withTarget } from './target.js';

export function define(command: Command): void {
  withTarget(command).action(check);
}

async function check(typed: string | undefined, options: TargetOptions): Promise<void> {
  const { target, save } = await readSave(typed, options);
  const findings = checkSave(save, path.basename(target.file));
  const crashes = findings.some(({ grade }) => grade === 'crash');
  printResult(options, { ...presentTarget(target), crashes, findings }, () => [
    describeTarget(target),
    ...drawFindings(findings),
  ]);
  if (crashes) process.exitCode = EXIT.unsafe;
}
