import { abridge } from '../../terminal/save/changes.js';
import { describeFindings } from '../../terminal/save/findings.js';
import { printable } from '../../terminal/text.js';
import type { EditFinding } from '../../twist/rules/check.js';
import type { Target } from '../../twist/store/locate.js';
import type { Outcome } from '../../twist/store/write.js';
import { printResult, tell, warn } from '../output.js';
import { describeTarget, presentTarget } from './target.js';
import type { Reviewed, WritingOptions } from './writing.js';

/** Says what a write changed, and what the check found in its result. */
export function reportWrite(
  target: Target,
  options: WritingOptions,
  outcome: Outcome<Reviewed>,
  out?: string,
): void {
  const { written, backup, plan } = outcome;
  const { changes, findings, lines, remarks = [], warnings = [], json } = plan;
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
    out: out ?? null,
    dryRun: !!options.dryRun,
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
    describeOutcome(outcome, options, out),
  ]);
}

/** The last line of a writing command's result. */
export function describeOutcome(
  { written, backup }: Outcome<unknown>,
  { dryRun }: WritingOptions,
  out?: string,
): string {
  if (dryRun) return 'Dry run: nothing was written.';
  if (!written) return `Nothing was written, since ${printable(out ?? 'the save')} is like that already.`;
  return `Written${out ? ` to ${printable(out)}` : ''}.${backup ? ` The old file is backup ${backup}.` : ''}`;
}

/** Every cell of a board, and then some. A damaged file can differ in a thousand fields. */
const MOST_LINES = 80;
