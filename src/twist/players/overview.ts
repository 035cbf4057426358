import path from 'node:path';
import { GemtoolError } from '../../errors.js';
import { readSmallFile, statIfThere } from '../../files/read-file.js';
import { parseSave, type Save } from '../format/save.js';
import type { DataFolder } from '../install/resolve.js';
import { listPlayers, listSaves } from './players.js';

export interface PlayerOverview {
  name: string;
  folder: string;
  playedLast: boolean;
  saves: SaveOverview[];
  /** Why the player's folder could not be read. */
  problem: string | null;
}

export interface SaveOverview extends Pick<Save, 'mode' | 'level' | 'score'> {
  slot: string;
  file: string;
  modified: string | null;
  problem: string | null;
}

/** Every player and save. One bad save or folder does not hide the others. */
export function surveyPlayers(data: DataFolder): PlayerOverview[] {
  return listPlayers(data).map((player) => ({
    name: player.name,
    folder: path.basename(player.folders[0]),
    playedLast: player.playedLast,
    ...attempt(() => ({ saves: [...listSaves(player)].map(([slot, file]) => surveySave(slot, file)) }), {
      saves: [],
    }),
  }));
}

function surveySave(slot: string, file: string): SaveOverview {
  const read = (): Pick<Save, 'mode' | 'level' | 'score'> => {
    const { mode, level, score } = parseSave(readSmallFile(file), file);
    return { mode, level, score };
  };
  const modified = statIfThere(file)?.mtime.toISOString() ?? null;
  return { slot, file, modified, ...attempt(read, { mode: null, level: null, score: null }) };
}

function attempt<Facts>(read: () => Facts, unknown: Facts): Facts & { problem: string | null } {
  try {
    return { ...read(), problem: null };
  } catch (error) {
    if (!(error instanceof GemtoolError)) throw error;
    return { ...unknown, problem: error.message };
  }
}
