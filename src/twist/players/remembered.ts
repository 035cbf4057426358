// What the backups know of saves that are gone. Most commands never ask, so the store is loaded late.
import { GemtoolError } from '../../errors.js';
import { joinAnyCase } from '../../files/probe.js';
import type { History } from '../backups/history.js';
import { MODES } from '../format/save-layout.js';
import { fileNameOfSlot } from '../format/slots.js';
import type { EditionOptions } from '../install/edition.js';
import { listPlayers, listSaves, type Player } from './players.js';

/** `present`: the file must be there. `remembered`: it may be gone, if we have a backup of it. */
export type Need = 'present' | 'remembered';

/** The paths of every file that we have backed up, alone or in a snapshot. A player's are found even if the store has lost them. */
export async function rememberedFiles(player?: Player): Promise<string[]> {
  const [{ allHistories }, { listEntries }, { filesInSnapshots }] = await Promise.all([
    import('../backups/history.js'),
    import('../backups/journal.js'),
    import('../backups/find-snapshot.js'),
  ]);
  return allHistories(player && possibleSaves(player))
    .filter((history) => listEntries(history).length > 0)
    .flatMap(({ paths }) => paths)
    .concat(filesInSnapshots());
}

/** Every history. Those whose paths are lost are matched against the data folder's players. */
export async function identifyHistories(options: EditionOptions): Promise<History[]> {
  const { allHistories } = await import('../backups/history.js');
  const histories = allHistories();
  if (histories.every(({ paths }) => paths.length > 0)) return histories;
  const { resolveDataFolder } = await import('../install/resolve.js');
  try {
    return allHistories(listPlayers(await resolveDataFolder(options)).flatMap(possibleSaves));
  } catch (error) {
    if (error instanceof GemtoolError) return histories;
    throw error;
  }
}

function possibleSaves(player: Player): string[] {
  const usual = player.folders.flatMap((folder) =>
    MODES.map((mode) => joinAnyCase(folder, fileNameOfSlot(mode))),
  );
  return [...usual, ...listSaves(player).values()];
}
