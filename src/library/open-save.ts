import type { EditFinding } from '../twist/check/check.js';
import type { Changes } from '../twist/edit/diff.js';
import { HeldFile } from '../twist/editor/held-file.js';
import { findAndRead } from '../twist/editor/open.js';
import type { WriteReport } from '../twist/editor/rewrite.js';
import { inspectSave } from '../twist/format/inspect.js';
import { type Save, saveFrom } from '../twist/format/save.js';
import { EDITIONS } from '../twist/install/edition.js';
import { checkSlot, type SaveOptions } from '../twist/players/locate.js';
import { checkOptions, checkText, refuse } from './arguments.js';
import { handOut, takeBack } from './handed-out.js';

export interface SaveFile {
  readonly path: string;
  /** Null where a path was given. */
  readonly player: string | null;
  /** What was opened, last written, or last brought back. */
  readonly save: Save;
  /** Reviews the save, backs up the file and replaces it, as the command line does. */
  readonly write: (save: Save, options?: WriteSettings) => Promise<Written>;
  /** Takes back the file's last write, whoever made it with gemtool. */
  readonly undo: (options?: WriteSettings) => Promise<Written>;
}

export interface WriteSettings {
  /** Writes what would crash the game, or undoes past newer play. */
  force?: boolean;
  dryRun?: boolean;
  /** Writes though the game runs, which is safe at its menu. */
  whileRunning?: boolean;
}

export interface Written {
  /** False for a dry run, and where the file was like that already. */
  written: boolean;
  /** The id of the old file's backup. */
  backup: string | null;
  changes: Changes;
  findings: EditFinding[];
  warnings: string[];
}

/** Opens a player's save, or the one at a path. With neither, it is that of whoever played last. */
export async function openSave(playerOrPath?: string, options?: SaveOptions): Promise<SaveFile> {
  if (playerOrPath !== undefined) checkText('the player or path', playerOrPath);
  const { target, save } = await findAndRead(playerOrPath, checkSaveOptions(options));
  const held = new HeldFile(target, save.bytes);
  let latest = handOut(save);
  const settle = ({ written, backup, changes, findings, warnings }: WriteReport): Written => {
    const now = written && held.seen && saveFrom(held.seen, inspectSave(held.seen));
    if (now) latest = handOut(now);
    return { written, backup, changes, findings, warnings };
  };
  return {
    path: target.file,
    player: target.player,
    get save() {
      return latest;
    },
    write: async (edited, settings) => settle(await held.write(takeBack(edited), checkSettings(settings))),
    undo: async (settings) => settle(await held.undo(checkSettings(settings))),
  };
}

function checkSaveOptions(options: SaveOptions | undefined): SaveOptions {
  const { mode, ...place } = checkOptions('the options', options, {
    mode: 'string',
    dataDir: 'string',
    edition: 'string',
    exe: 'string',
  });
  if (place.edition !== undefined && !EDITIONS.includes(place.edition))
    refuse('edition', `one of ${EDITIONS.join(', ')}`, place.edition);
  return { ...place, mode: mode === undefined ? mode : checkSlot(mode) };
}

function checkSettings(settings: WriteSettings | undefined): WriteSettings {
  return checkOptions('the options', settings, {
    force: 'boolean',
    dryRun: 'boolean',
    whileRunning: 'boolean',
  });
}
