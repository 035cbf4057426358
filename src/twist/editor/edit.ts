import { GemtoolError } from '../../errors.js';
import { findSurprises } from '../check/surprises.js';
import { type Patch, patchBytes } from '../edit/patch.js';
import { makeSave } from '../format/make-save.js';
import { parseSave, type Save } from '../format/save.js';
import type { Target } from '../players/locate.js';
import { pointingToBackup, warnOfSearch } from './open.js';
import { type Revision, type RewriteOptions, rewriteSave, type WriteReport } from './rewrite.js';

/** It may run twice, since the save is read again under the lock. */
export type Edit = (save: Save, warn: (message: string) => void) => Save;

export function editSave(
  target: Target,
  action: string,
  edit: Edit,
  options: RewriteOptions,
): Promise<WriteReport<Revision & { save: Save }>> {
  const revise = (current: Uint8Array): Revision & { save: Save } => {
    const before = parseSave(current, target.file);
    const warnings = warnOfSearch(before);
    const save = edit(before, (message) => warnings.push(message));
    return { bytes: makeSave(save), save, warnings };
  };
  return pointingToBackup(target, () => editBytes(target, action, revise, options));
}

export function patchSave(
  target: Target,
  patch: Patch,
  options: RewriteOptions,
): Promise<WriteReport<Revision & { hits: string[] }>> {
  return editBytes(target, 'patch', (current) => patchBytes(current, patch, target.file), options);
}

export function editBytes<Revised extends Revision>(
  target: Target,
  action: string,
  edit: (current: Uint8Array) => Revised,
  options: RewriteOptions,
): Promise<WriteReport<Revised>> {
  const revise = (current: Uint8Array | undefined): Revised => {
    if (!current) {
      throw new GemtoolError('changed-meanwhile', `${target.file} has just been deleted`, {
        hint: 'gemtool save backups',
      });
    }
    const revision = edit(current);
    const surprises = revision.bytes ? findSurprises(current, revision.bytes) : [];
    return { ...revision, warnings: [...(revision.warnings ?? []), ...surprises] };
  };
  return rewriteSave(target, { action, revise }, options);
}
