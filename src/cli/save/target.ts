import type { Command } from 'commander';
import { printable } from '../../terminal/text.js';
import { findAndRead, type OpenedSave } from '../../twist/editor/open.js';
import type { Save } from '../../twist/format/save.js';
import { MODES } from '../../twist/format/save-layout.js';
import type { DataFolder } from '../../twist/install/resolve.js';
import { checkSlot, type SaveOptions, type Target } from '../../twist/players/locate.js';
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
      checkSlot,
    );
  return withEditionOptions(command);
}

export async function readSave(typed: string | undefined, options: SaveOptions): Promise<OpenedSave> {
  const opened = await findAndRead(typed, options);
  opened.warnings.forEach(warn);
  return opened;
}

/** How every result begins in JSON. */
export function presentTarget({
  file,
  player,
  edition,
}: Target): Pick<Target, 'file' | 'player' | 'edition'> {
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

export function describeFolder({ path, edition }: DataFolder): string {
  return describeTarget({ file: path, player: null, edition });
}
