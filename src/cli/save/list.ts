import { statSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { drawTable, localTime } from '../../terminal/save/table.js';
import { grouped } from '../../terminal/text.js';
import { parseSave, type Save } from '../../twist/format/save.js';
import type { EditionOptions } from '../../twist/install/edition.js';
import { resolveDataFolder } from '../../twist/install/resolve.js';
import { listPlayers, listSaves } from '../../twist/store/players.js';
import { readSmallFile } from '../../twist/store/read-file.js';
import { withEditionOptions } from '../edition-options.js';
import { type JsonOption, printResult, warn } from '../output.js';
import { describeTarget } from './target.js';

export function define(command: Command): void {
  withEditionOptions(command).action(list);
}

async function list(options: EditionOptions & JsonOption): Promise<void> {
  const data = await resolveDataFolder(options);
  const players = listPlayers(data).map((player) => ({
    name: player.name,
    folder: path.basename(player.folders[0]),
    playedLast: player.playedLast,
    saves: [...listSaves(player)].map(([slot, file]) => summarize(slot, file)),
  }));
  for (const { problem } of players.flatMap(({ saves }) => saves)) if (problem) warn(problem);

  const rows = players.flatMap(({ name, playedLast, saves }) => {
    const cells = saves.length > 0 ? saves.map(toCells) : [['no saves', '', '', '', '']];
    return cells.map((row, index) => [
      index > 0 ? '' : `${name}${playedLast ? ' (played last)' : ''}`,
      ...row,
    ]);
  });
  printResult(
    options,
    { dataDir: data.path, overlay: data.overlay ?? null, edition: data.edition, players },
    () => [
      describeTarget({ file: data.path, player: null, edition: data.edition }),
      ...(rows.length > 0
        ? drawTable(['player', 'save', '>level', '>score', 'written', 'file'], rows)
        : ['No players are there. "gemtool doctor" shows where else it looked.']),
    ],
  );

  function toCells({ slot, file, level, score, modified, problem }: Summary): string[] {
    const numbers = problem
      ? ['', 'unreadable']
      : [level, score].map((value) => (value === null ? '?' : grouped(value)));
    const shown = file.startsWith(data.path) ? path.relative(data.path, file) : file;
    return [slot, ...numbers, modified ? localTime(modified) : '', shown];
  }
}

interface Summary extends Pick<Save, 'mode' | 'level' | 'score'> {
  slot: string;
  file: string;
  modified: string | null;
  problem: string | null;
}

/** One bad save must not hide the others. */
function summarize(slot: string, file: string): Summary {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtime.toISOString() ?? null;
  try {
    const { mode, level, score } = parseSave(readSmallFile(file), file);
    return { slot, file, modified, mode, level, score, problem: null };
  } catch (error) {
    if (!(error instanceof GemtoolError)) throw error;
    return { slot, file, modified, mode: null, level: null, score: null, problem: error.message };
  }
}
