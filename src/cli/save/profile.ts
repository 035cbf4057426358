import type { Command } from 'commander';
import { drawHighScores, drawProfile } from '../../terminal/save/profile.js';
import type { EditionOptions } from '../../twist/install/edition.js';
import { locatePlayer } from '../../twist/players/locate.js';
import { readHighScores, readProfile } from '../../twist/players/read-profile.js';
import { withEditionOptions } from '../edition-options.js';
import { type JsonOption, printResult, warn } from '../output.js';
import { describeTarget } from './target.js';

export function define(command: Command): void {
  withEditionOptions(command)
    .argument('[player]', "a player's name or folder (default: who played last)")
    .action(showProfile);
}

async function showProfile(typed: string | undefined, options: EditionOptions & JsonOption): Promise<void> {
  const player = await locatePlayer(typed, options);
  const { file, profile } = readProfile(player);
  const target = { file, player: player.name, edition: player.edition };
  const highScores = readHighScores(player, warn);
  printResult(options, { ...target, ...profile, highScores }, () => [
    describeTarget(target),
    ...drawProfile(profile),
    ...(highScores ? drawHighScores(highScores) : []),
  ]);
}
