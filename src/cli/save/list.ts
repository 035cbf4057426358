import path from 'node:path';
import type { Command } from 'commander';
import { drawTable, localTime } from '../../terminal/save/table.js';
import { grouped } from '../../terminal/text.js';
import type { EditionOptions } from '../../twist/install/edition.js';
import { resolveDataFolder } from '../../twist/install/resolve.js';
import { type SaveOverview, surveyPlayers } from '../../twist/players/overview.js';
import { withEditionOptions } from '../edition-options.js';
import { type JsonOption, printResult, warn } from '../output.js';
import { describeFolder } from './target.js';

export function define(command: Command): void {
  withEditionOptions(command).action(list);
}

async function list(options: EditionOptions & JsonOption): Promise<void> {
  const data = await resolveDataFolder(options);
  const players = surveyPlayers(data);
  for (const { problem } of players.flatMap((player) => [player, ...player.saves]))
    if (problem) warn(problem);

  const rows = players.flatMap(({ name, playedLast, saves, problem }) => {
    const cells = saves.length > 0 ? saves.map(toCells) : [[problem ? 'denied' : 'no saves', '', '', '', '']];
    return cells.map((row, index) => [
      index > 0 ? '' : `${name}${playedLast ? ' (played last)' : ''}`,
      ...row,
    ]);
  });
  printResult(
    options,
    { dataDir: data.path, overlay: data.overlay ?? null, edition: data.edition, players },
    () => [
      describeFolder(data),
      ...(rows.length > 0
        ? drawTable(['player', 'save', '>level', '>score', 'written', 'file'], rows)
        : ['No players are there. "gemtool doctor" shows where else it looked.']),
    ],
  );

  function toCells({ slot, file, level, score, modified, problem }: SaveOverview): string[] {
    const numbers = problem
      ? ['', 'unreadable']
      : [level, score].map((value) => (value === null ? '?' : grouped(value)));
    const shown = file.startsWith(data.path) ? path.relative(data.path, file) : file;
    return [slot, ...numbers, modified ? localTime(modified) : '', shown];
  }
}
