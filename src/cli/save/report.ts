import { printable } from '../../terminal/text.js';
import type { EditFinding } from '../../twist/check/check.js';
import { describeFindings } from '../../twist/check/describe.js';
import { abridge } from '../../twist/edit/describe-changes.js';
import type { WriteReport } from '../../twist/editor/rewrite.js';
import { type JsonOption, printResult, tell, warn } from '../output.js';
import { describeTarget, presentTarget } from './target.js';

interface Extras {
  /** Lines for the result, after what changed. */
  remarks?: string[];
  /** More fields for the result in JSON. */
  json?: object;
}

/** Says what a write changed, and what the check found in its result. */
export function reportWrite(
  report: WriteReport,
  options: JsonOption,
  { remarks = [], json }: Extras = {},
): void {
  const { target, out, dryRun, written, backup, changes, findings, warnings, lines } = report;
  const brought = (...grades: string[]): EditFinding[] =>
    findings.filter((one) => one.introduced && grades.includes(one.grade));
  const lingering = findings.filter(({ introduced, grade }) => !introduced && grade === 'crash');
  for (const line of [...warnings, ...describeFindings(brought('crash', 'risk'))]) warn(line);
  for (const line of describeFindings(lingering)) warn(`already in the save: ${line}`);
  // The result itself describes the generator.
  for (const line of describeFindings(brought('note').filter(({ rule }) => rule !== 'rigged-generator')))
    tell(`note: ${line}`);

  const result = {
    ...presentTarget(target),
    out,
    dryRun,
    written,
    backup,
    changes,
    findings,
    warnings,
    ...json,
  };
  printResult(options, result, () => [
    describeTarget(target),
    ...abridge(lines, MOST_LINES).map((line) => `  ${printable(line)}`),
    ...remarks,
    describeWrite(report),
  ]);
}

/** The last line of a writing command's result. */
export function describeWrite({
  written,
  backup,
  dryRun,
  out,
}: Pick<WriteReport, 'written' | 'backup' | 'dryRun' | 'out'>): string {
  if (dryRun) return 'Dry run: nothing was written.';
  if (!written) return `Nothing was written, since ${printable(out ?? 'the save')} is like that already.`;
  return `Written${out ? ` to ${printable(out)}` : ''}.${backup ? ` The old file is backup ${backup}.` : ''}`;
}

/** Every cell of a board, and then some. A damaged file can differ in a thousand fields. */
const MOST_LINES = 80;
