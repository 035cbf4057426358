import { GemtoolError } from '../../errors.js';
import { parseSave, type Save } from '../../twist/format/save.js';
import { locateSave } from '../../twist/store/locate.js';
import { describeSearch } from './target.js';
import { type Revision, rewriteSave, type WritingOptions } from './writing.js';

/** Runs an edit on the save that the user named. */
export async function editSave(
  action: string,
  typed: string | undefined,
  options: WritingOptions,
  edit: (save: Save) => Revision,
): Promise<void> {
  await editBytes(action, typed, options, (bytes, file) => {
    const save = parseSave(bytes, file);
    const { warnings = [], ...revision } = edit(save);
    return { ...revision, warnings: [...describeSearch(save), ...warnings] };
  });
}

/** The same for an edit that can do without a readable save. */
export async function editBytes(
  action: string,
  typed: string | undefined,
  options: WritingOptions,
  edit: (bytes: Uint8Array, file: string) => Revision,
): Promise<void> {
  const target = await locateSave(typed, options, 'present');
  const revise = (bytes: Uint8Array | undefined): Revision => {
    if (bytes) return edit(bytes, target.file);
    throw new GemtoolError('changed-meanwhile', `${target.file} has just been deleted`, {
      hint: 'gemtool save backups',
    });
  };
  await rewriteSave(target, options, { action, revise });
}

export function usageError(message: string, example: string): GemtoolError {
  return new GemtoolError('usage', message, { hint: `gemtool save ${example}` });
}
