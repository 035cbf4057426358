import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { isSamePath } from '../../files/paths.js';
import { readSmallFileIfThere } from '../../files/read-file.js';
import { abridge } from '../edit/describe-changes.js';
import type { Target } from '../players/locate.js';
import { refuseCrashes, review, type Review, reviewNewGame } from './review.js';
import { type Replacement, type WriteOptions, writeSafely } from './write.js';

export interface RewriteOptions extends WriteOptions {
  /** Writes the result there, and leaves the save alone. */
  out?: string;
  force?: boolean;
}

/** What is made of a save. */
export interface Revision {
  /** Undefined removes the file. */
  bytes: Uint8Array | undefined;
  warnings?: string[];
  undoes?: number;
  /** It is another game altogether, and so is checked and described as a whole. */
  isNew?: boolean;
}

export interface Rewrite<Revised extends Revision> {
  action: string;
  /** Whether the bytes come from a backup. They are then never refused, and the save may be gone. */
  recovers?: boolean;
  writesPlayerFiles?: boolean;
  revise: (current: Uint8Array | undefined) => Revised;
}

export interface WriteReport<Revised extends Revision = Revision> extends Review {
  target: Target;
  out: string | null;
  dryRun: boolean;
  written: boolean;
  /** The id of the backup, where there was a file to back up. */
  backup: string | null;
  warnings: string[];
  revision: Revised;
}

/** Revises a save, reviews the result and writes it safely. */
export async function rewriteSave<Revised extends Revision>(
  target: Target,
  { action, recovers, writesPlayerFiles = recovers, revise }: Rewrite<Revised>,
  options: RewriteOptions,
): Promise<WriteReport<Revised>> {
  const out = options.out !== undefined && !isSamePath(options.out, target.file) ? options.out : null;
  const file = out ?? target.file;
  const replace = (
    current: Uint8Array | undefined,
  ): Replacement & { reviewed: Review; revision: Revised } => {
    const source = out ? readSmallFileIfThere(target.file) : current;
    const revision = revise(source);
    const { bytes, undoes } = revision;
    const reviewed = (revision.isNew ? reviewNewGame : review)(
      source && { bytes: source, fileName: path.basename(target.file) },
      bytes && { bytes, fileName: path.basename(file) },
    );
    if (!options.force && !recovers) refuseCrashes(reviewed);
    if (out && !bytes) throw explainNothingToWrite();
    // The note belongs to the history of the file that is written.
    const note = out
      ? { action: `${action} --out`, changes: [`replaced from ${target.file}`] }
      : { action, changes: abridge(reviewed.lines, MOST_NOTED), undoes };
    return { bytes, note, reviewed, revision };
  };
  const { replacement, warnings, ...result } = await writeSafely(file, replace, {
    ...options,
    makesFolders: recovers && !out,
    writesPlayerFiles,
  });
  const { reviewed, revision } = replacement;
  return {
    target,
    out,
    dryRun: !!options.dryRun,
    ...result,
    ...reviewed,
    warnings: [...(recovers ? [] : warnOfStandIn(target)), ...(revision.warnings ?? []), ...warnings],
    revision,
  };
}

const MOST_NOTED = 10;

function warnOfStandIn({ player, standIn }: Target): string[] {
  return standIn === undefined
    ? []
    : [
        `${player} has no classic save, so this works on the ${standIn} save; name the mode to say which you mean`,
      ];
}

function explainNothingToWrite(): GemtoolError {
  return new GemtoolError(
    'not-found',
    'there was no save before that write, so there is nothing to put in --out',
    {
      hint: 'leave out --out',
    },
  );
}
