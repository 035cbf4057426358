import { GemtoolError } from '../../errors.js';
import { checkEdit, type EditFinding, type NamedBytes } from '../check/check.js';
import { describeFindings } from '../check/describe.js';
import { describeChanges } from '../edit/describe-changes.js';
import { type Changes, diffSaves } from '../edit/diff.js';
import { inspectSave } from '../format/inspect.js';
import { playerFileNamed } from '../format/player-files.js';
import { saveFrom } from '../format/save.js';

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
      : [
          after
            ? `the ${playerFileNamed(after.fileName) ? 'file' : 'save'} is back`
            : 'the save is removed, as it was before',
        ];
  return { changes, lines, findings: after ? checkEdit(before, after) : [] };
}

/** For a save that takes another's place. It brings in all that is wrong with it. */
export function reviewNewGame(before: NamedBytes | undefined, after: NamedBytes | undefined): Review {
  const { changes, findings } = review(before, after);
  const lines = [
    ...(before ? [`was: ${describeGame(before.bytes)}`] : []),
    ...(after ? [`now: ${describeGame(after.bytes)}`] : []),
  ];
  return { changes, lines, findings: findings.map((finding) => ({ ...finding, introduced: true })) };
}

function describeGame(bytes: Uint8Array): string {
  const save = saveFrom(bytes, inspectSave(bytes));
  return save?.walked
    ? `${save.mode}, level ${save.level}, score ${save.score}`
    : 'a game whose level we cannot read';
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
