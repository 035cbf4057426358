import path from 'node:path';
import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { abridge, describeChanges } from '../../terminal/save/changes.js';
import { describeFindings } from '../../terminal/save/findings.js';
import { type Changes, diffSaves } from '../../twist/edit/diff.js';
import { checkEdit, type EditFinding } from '../../twist/rules/check.js';
import { resolveTypedPath } from '../../twist/install/environment.js';
import { isSamePath } from '../../twist/install/files.js';
import type { Target } from '../../twist/store/locate.js';
import { readSmallFileIfThere } from '../../twist/store/read-file.js';
import { type Plan, writeSafely } from '../../twist/store/write.js';
import { reportWrite } from './report.js';
import { type TargetOptions, withTarget } from './target.js';

export interface WritingOptions extends TargetOptions {
  dryRun?: boolean;
  out?: string;
  force?: boolean;
  whileRunning?: boolean;
}

/** What a command makes of a save. */
export interface Revision {
  /** Undefined removes the file. */
  bytes: Uint8Array | undefined;
  /** Lines for the result, after what changed. */
  remarks?: string[];
  warnings?: string[];
  /** More fields for the result in JSON. */
  json?: object;
  undoes?: number;
}

export interface Rewrite {
  action: string;
  /** Whether the bytes come from a backup. They are then never refused, and the save may be gone. */
  recovers?: boolean;
  revise: (current: Uint8Array | undefined) => Revision;
}

export function withWriting(command: Command, force = 'write it even if it would crash the game'): Command {
  return withTarget(command)
    .option('--dry-run', 'show what would change, and write nothing')
    .option('--out <file>', 'write the result there, and leave the save alone', parseOut)
    .option('--force', force)
    .option('--while-running', 'write even though the game is running, which is safe at its menu');
}

/** Revises a save, checks the result, writes it safely and says what changed. Gives the file that it wrote. */
export async function rewriteSave(
  target: Target,
  options: WritingOptions,
  rewrite: Rewrite,
): Promise<string | undefined> {
  const out = options.out !== undefined && !isSamePath(options.out, target.file) ? options.out : undefined;
  const file = out ?? target.file;
  const makePlan = (current: Uint8Array | undefined): Reviewed => {
    const source = out ? readSmallFileIfThere(target.file) : current;
    const plan = review(source, rewrite, { from: target.file, to: file });
    if (!options.force && !rewrite.recovers) refuseCrashes(plan.findings);
    if (out && !plan.bytes)
      throw new GemtoolError(
        'not-found',
        'there was no save before that write, so there is nothing to put in --out',
        { hint: 'leave out --out' },
      );
    // The note belongs to the history of the file that is written.
    return out
      ? { ...plan, note: { action: `${rewrite.action} --out`, changes: [`replaced from ${target.file}`] } }
      : plan;
  };
  const outcome = await writeSafely(file, makePlan, { ...options, makeFolders: rewrite.recovers && !out });
  reportWrite(target, options, outcome, out);
  return outcome.written && outcome.plan.bytes ? file : undefined;
}

export function parseOut(text: string): string {
  if (text.trim() === '') throw new GemtoolError('usage', '--out is empty', { hint: '--out FILE' });
  return resolveTypedPath(text);
}

export type Reviewed = Plan & Revision & { changes: Changes; lines: string[]; findings: EditFinding[] };

const MOST_NOTED = 10;

function review(
  source: Uint8Array | undefined,
  { action, revise }: Rewrite,
  files: { from: string; to: string },
): Reviewed {
  const revision = revise(source);
  const { bytes, undoes } = revision;
  const changes = source && bytes ? diffSaves(source, bytes) : { cells: [], fields: [] };
  const lines =
    source && bytes
      ? describeChanges(changes)
      : [bytes ? 'the save is back' : 'the save is removed, as it was before'];
  const before = source && { bytes: source, fileName: path.basename(files.from) };
  const findings = bytes ? checkEdit(before, { bytes, fileName: path.basename(files.to) }) : [];
  return {
    ...revision,
    changes,
    lines,
    findings,
    note: { action, changes: abridge(lines, MOST_NOTED), undoes },
  };
}

function refuseCrashes(findings: readonly EditFinding[]): void {
  const [first, ...rest] = describeFindings(
    findings.filter(({ grade, introduced }) => grade === 'crash' && introduced),
  );
  if (first === undefined) return;
  throw new GemtoolError('unsafe', `this edit is unsafe, so nothing was written: ${first}`, {
    details: rest,
    hint: 'another value, or --force to write it anyway',
  });
}
