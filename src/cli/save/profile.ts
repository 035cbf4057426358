import path from 'node:path';
import type { Command } from 'commander';
import { GemtoolError } from '../../errors.js';
import { drawHighScores, drawProfile } from '../../terminal/save/profile.js';
import { type HighScores, parseHighScores, parseProfile } from '../../twist/format/profile.js';
import type { EditionOptions } from '../../twist/install/edition.js';
import { locatePlayer } from '../../twist/store/locate.js';
import { findInFolders } from '../../twist/store/players.js';
import { readSmallFile } from '../../twist/store/read-file.js';
import { withEditionOptions } from '../edition-options.js';
import { type JsonOption, printResult, warn } from '../output.js';
import { describeTarget } from './target.js';

export function define(command: Command): void {
  withEditionOptions(command)
    .argument('[player]', "a player's name or folder (default: who played last)")
    .action(showProfile);
}

async function showProfile(typed: string | undefined, options: EditionOptions & JsonOption): Promise<void> {
  const { name, folders, edition } = await locatePlayer(typed, options);
  const file = findInFolders(folders, 'profile.dat');
  if (file === undefined) {
    throw new GemtoolError('not-found', `${name} has no profile.dat in ${folders.join(' or ')}`, {
      hint: '"gemtool save backup" before you start the game, which deletes a player who has no profile',
    });
  }
  const target = { file, player: name, edition };
  const profile = parseProfile(readSmallFile(file), file);
  const highScores = readHighScores(folders.map((folder) => path.dirname(folder)));
  printResult(options, { ...target, ...profile, highScores }, () => [
    describeTarget(target),
    ...drawProfile(profile),
    ...(highScores ? drawHighScores(highScores) : []),
  ]);
}

/** The profile is worth showing without them. */
function readHighScores(usersFolders: string[]): HighScores | null {
  const file = findInFolders(usersFolders, 'scores.dat');
  try {
    return file === undefined ? null : parseHighScores(readSmallFile(file), file);
  } catch (error) {
    if (!(error instanceof GemtoolError)) throw error;
    warn(error.message);
    return null;
  }
}
