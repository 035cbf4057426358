import type { Command } from 'commander';
import { GAME_NAMES } from '../../blitz/games/games.js';
import type { Input } from '../../bot/acting/gesture.js';
import type { Method } from '../../vision/find/locate.js';
import { CELL_SIZE, LAST_SEED } from '../../blitz/practice/settings.js';
import { GemtoolError } from '../../errors.js';
import { quoteForShell } from '../../files/shell.js';
import { isNamedAsPicture } from '../../image/formats.js';
import { choiceOption, integerOption } from '../arguments.js';
import {
  addLimitOptions,
  addSeeingOptions,
  type LiveOptions,
  optionAdder,
  readLiveOptions,
  secondsOption,
} from '../live/options.js';

export const METHODS: readonly Method[] = ['lattice', 'pixel'];
export const INPUTS: readonly Input[] = ['drag', 'click'];

export interface BlitzOptions extends LiveOptions {
  image?: string;
  board?: string;
  practice?: boolean;
  game?: string;
  method?: Method;
  input?: Input;
  pace?: number;
  seed?: number;
  cellSize?: number;
  multiplier?: number;
  secondsLeft?: number;
}

export function addBlitzOptions(command: Command): Command {
  const add = optionAdder(command);
  const offline = ['image', 'board'];
  const mouseless = [...offline, 'dryRun'];
  const setting = { noun: 'swap', pictureless: ['board'], offline };

  command.optionsGroup('What to play (the screen, unless one of these is given):');
  add('--practice', 'open the practice game in your browser, and play it', offline);
  add('--image <file>', 'read a PNG, JPEG, BMP, GIF or WebP picture, and rank its moves', ['board']);
  add('--board <file>', 'rank the moves of a typed board', []);
  add('--dry-run', 'watch the screen and advise, with no mouse', []);

  command.optionsGroup('Seeing:');
  add(
    '--game <name>',
    `${GAME_NAMES.filter((name) => name !== 'other').join(', ')}, or other for a clone (default: told from play)`,
    [],
    choiceOption('--game', GAME_NAMES),
  );
  add(
    '--method <name>',
    'lattice (default), or pixel for the classic one-pixel bot',
    ['board'],
    choiceOption('--method', METHODS),
  );
  addSeeingOptions(add, setting);

  command.optionsGroup('Playing:');
  addLimitOptions(add, setting);
  add(
    '--input <way>',
    'drag or click (default: whichever the game takes)',
    mouseless,
    choiceOption('--input', INPUTS),
  );
  add(
    '--pace <ms>',
    'time between the two halves of a swap (default: adapts)',
    mouseless,
    integerOption('--pace', 0, SLOWEST_PACE_MS),
  );

  command.optionsGroup('With --practice:');
  add(
    '--seed <n>',
    'which game to deal (default: a random one)',
    offline,
    integerOption('--seed', 0, LAST_SEED),
  );
  add(
    '--cell-size <px>',
    `the size of a gem (default: ${CELL_SIZE.usual})`,
    offline,
    integerOption('--cell-size', CELL_SIZE.least, CELL_SIZE.most),
  );

  command.optionsGroup('With --image or --board:');
  add('--multiplier <n>', "the game's multiplier, from 1 to 8", [], integerOption('--multiplier', 1, 8));
  add('--seconds-left <n>', 'the time on the clock', [], secondsOption('--seconds-left'));
  return command.allowExcessArguments();
}

/** Checks what commander cannot: options that need another. */
export function readBlitzOptions(command: Command): BlitzOptions {
  const options = readLiveOptions<BlitzOptions>(command);
  const needs = (given: unknown, option: string, other: string): void => {
    if (given === undefined) return;
    throw new GemtoolError('usage', `${option} works only with ${other}`, {
      hint: `add ${other}, or leave ${option} out`,
    });
  };
  const [stray] = command.args;
  if (stray !== undefined) {
    const option = isNamedAsPicture(stray) ? '--image' : stray.includes('.') ? '--board' : undefined;
    throw new GemtoolError('usage', `blitz takes only options, but was given "${stray}"`, {
      hint: `gemtool blitz ${option ? `${option} ${quoteForShell(stray)}` : '--help'}`,
    });
  }
  if (!options.practice) {
    needs(options.seed, '--seed', '--practice');
    needs(options.cellSize, '--cell-size', '--practice');
  }
  if (options.image === undefined && options.board === undefined) {
    needs(options.multiplier, '--multiplier', '--image or --board');
    needs(options.secondsLeft, '--seconds-left', '--image or --board');
  }
  return options;
}

const SLOWEST_PACE_MS = 5000;
