import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { printable } from '../../terminal/text.js';
import { parseSave, type Save } from '../../twist/format/save.js';
import { MODES } from '../../twist/format/save-layout.js';
import { modeOfSlot } from '../../twist/format/slots.js';
import { locateSave, type SaveOptions, type Target } from '../../twist/store/locate.js';
import { readSmallFile } from '../../twist/store/read-file.js';
import { withEditionOptions } from '../edition-options.js';
import { type JsonOption, warn } from '../output.js';

export type TargetOptions = SaveOptions & JsonOption;

/** Adds [save], and the options that say which one is meant. */
export function withTarget(command: Command): Command {
  command
    .argument('[save]', "a player's name or folder, or a save's path (default: who played last)")
    .option(
      '--mode <mode>',
      `which of the player's saves: ${MODES.join(', ')} (default: classic)`,
      parseMode,
    );
  return withEditionOptions(command);
}

export async function openSave(
  typed: string | undefined,
  options: SaveOptions,
): Promise<{ target: Target; save: Save }> {
  const target = await locateSave(typed, options, 'present');
  const save = parseSave(readSmallFile(target.file), target.file);
  describeSearch(save).forEach(warn);
  return { target, save };
}

/** The warning for a save that did not walk. */
export function describeSearch({ walked, board }: Save): string[] {
  return walked
    ? []
    : [`this save is damaged or from another build; a search found its board at offset ${board.offset}`];
}

/** How every result begins in JSON. */
export function presentTarget({ file, player, edition }: Target): Omit<Target, 'twin'> {
  return { file, player, edition };
}

export function presentSave({ walked, version, mode, level, score, board, next }: Save): object {
  return {
    walked,
    version,
    mode,
    level,
    score,
    board,
    next: { offset: next.offset, index: next.index, draws: next.draws },
  };
}

/** How every result begins in text. */
export function describeTarget({ file, player, edition }: Target): string {
  const about = [player, edition && edition !== 'custom' && `${edition} edition`].filter(Boolean);
  return printable(about.length > 0 ? `${file} (${about.join(', ')})` : file);
}

function parseMode(text: string): string {
  const slot = text.trim().toLowerCase();
  if (modeOfSlot(slot)) return slot;
  throw new GemtoolError('usage', `--mode does not know "${text}"`, {
    hint: `one of ${MODES.join(', ')}, or challenge_NAME`,
  });
}
