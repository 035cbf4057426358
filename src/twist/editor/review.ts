import { GemtoolError } from '../../errors.js';
import { checkEdit, type EditFinding, type NamedBytes } from '../check/check.js';
import { describeFindings } from '../check/describe.js';
import { describeChanges } from '../edit/describe-changes.js';
import { type Changes, diffSaves } from '../edit/diff.js';

export interface Review {
  changes: Changes;
  /** The changes in words, one a line. */
  lines: string[];
  findings: EditFinding[];
}

/** What a write would change, and what the game may dislike about the result. Either side may be no file. */
export function review(before: NamedBytes | undefined, after: NamedBytes | undefined): Review {
  const changes = before && after ? diffSaves(before.bytes, after.bytes) : { cells: [], fields: [] };
  const lines =
    before && after
      ? describeChanges(changes)
      : [after ? 'the save is back' : 'the save is removed, as it was before'];
  return { changes, lines, findings: after ? checkEdit(before, after) : [] };
}

export function refuseCrashes({ findings }: Review): void {
  const [first, ...rest] = describeFindings(
    findings.filter(({ grade, introduced }) => grade === 'crash' && introduced),
  );
  if (first === undefined) return;
  throw new GemtoolError('unsafe', `this edit is unsafe, so nothing was written: ${first}`, {
    details: rest,
    hint: 'another value, or force the write',
    remedy: { kind: 'force-edit' },
  });
}
