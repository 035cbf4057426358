import { isSameName } from '../../names.js';
import { PROFILE_FILE } from '../format/player-files.js';
import { slotOfFileName } from '../format/slots.js';
import { baseName, type HeldPlayer, isInFolder, playersAmong } from '../format/users-files.js';
import type { Snapshot, SnapshotKind } from './shelf.js';

/** A snapshot as it is shown. A number is null where its file does not read. */
export interface SnapshotSummary {
  id: string;
  name: string | null;
  kind: SnapshotKind;
  time: string;
  action: string;
  dataDir: string;
  files: number;
  players: {
    name: string;
    folder: string;
    rank: number | null;
    saves: { slot: string; level: number | null; score: number | null }[];
  }[];
}

export function summarize(snapshot: Snapshot): SnapshotSummary {
  const { id, name = null, kind, time, action, dataDir, files } = snapshot;
  const players = playersOf(snapshot).map(({ name: player, folder }) => {
    const own = files.filter((file) => isInFolder(file.name, folder));
    const saves = own.flatMap(({ name: file, level = null, score = null }) => {
      const slot = slotOfFileName(baseName(file));
      return slot ? [{ slot, level, score }] : [];
    });
    const rank = own.find((file) => isSameName(baseName(file.name), PROFILE_FILE))?.rank ?? null;
    return { name: player, folder, rank, saves };
  });
  return { id, name, kind, time, action, dataDir, files: files.length, players };
}

export function playersOf({ files, listed }: Snapshot): HeldPlayer[] {
  return playersAmong(
    files.map(({ name }) => name),
    listed,
  );
}
