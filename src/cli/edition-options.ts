import type { Command } from 'commander';
import { EDITIONS } from '../twist/install/edition.js';
import { choiceOption } from './arguments.js';

/** Adds the options that say which copy of Twist is meant. They arrive as `EditionOptions`. */
export function withEditionOptions(command: Command): Command {
  return command
    .option(
      '--edition <name>',
      `which copy of the game: ${EDITIONS.join(', ')}`,
      choiceOption('--edition', EDITIONS),
    )
    .option('--data-dir <folder>', 'the game\'s data folder, which holds "users"')
    .option('--exe <file>', "the game's program");
}
