import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import type { Save } from '../format/save.js';
import { modeOfSlot, slotOfFileName } from '../format/slots.js';
import { locateSlot, type SaveOptions, type Target } from '../players/locate.js';
import { warnOfSearch } from './open.js';
import { lacksProfile, NO_PROFILE } from './recover.js';
import { type RewriteOptions, rewriteSave, type WriteReport } from './rewrite.js';

/** Gives a player someone else's game, under the mode that it holds. */
export async function installSave(
  typed: string | undefined,
  save: Save,
  source: string,
  options: SaveOptions & RewriteOptions,
): Promise<WriteReport> {
  const target = await locateSlot(typed, options, slotFor(save, source, options.mode));
  const warnings = [
    ...warnOfSearch(save),
    ...(save.mode === 'blitz' ? ['the game never loads a Blitz save (read)'] : []),
  ];
  return writeNewGame(target, 'import', { bytes: save.bytes, warnings }, options);
}

/** Writes a whole game, over a save or where there is none. */
export function writeNewGame(
  target: Target,
  action: string,
  { bytes, warnings }: { bytes: Uint8Array; warnings: string[] },
  options: RewriteOptions,
): Promise<WriteReport> {
  const all = options.out === undefined && lacksProfile(target) ? [...warnings, NO_PROFILE] : warnings;
  return rewriteSave(target, { action, revise: () => ({ bytes, warnings: all, isNew: true }) }, options);
}

/** The mode inside a save overrides its file's name, so under another name it would overwrite a second save. */
function slotFor({ mode }: Save, source: string, asked: string | undefined): string {
  const fits = (slot: string | undefined): boolean =>
    slot !== undefined && (mode === null || modeOfSlot(slot) === mode);
  if (asked !== undefined && !fits(asked)) {
    throw new GemtoolError('usage', `${source} holds a ${mode} game, not ${asked}`, {
      hint: 'leave out --mode',
    });
  }
  const slot = [asked, slotOfFileName(path.basename(source)), mode ?? undefined].find(fits);
  if (slot !== undefined && slot !== 'challenge') return slot;
  throw new GemtoolError('usage', `cannot tell which save ${source} should be`, {
    hint: slot ? '--mode challenge_NAME' : '--mode classic or --mode zen',
  });
}
