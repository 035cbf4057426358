import type { Command } from 'commander';
import { type Assignment, findField, setFields } from '../../twist/edit/set-fields.js';
import { SCALARS } from '../../twist/format/layout.js';
import type { Save } from '../../twist/format/save.js';
import { MODES } from '../../twist/format/save-layout.js';
import { parseInteger } from '../../twist/format/scalars.js';
import { chainStepsFor, MAX_MULTIPLIER } from '../../twist/rules/multiplier.js';
import { integerOption, listOption } from '../arguments.js';
import { editSave, usageError } from './editing.js';
import { withWriting, type WritingOptions } from './writing.js';

export function define(command: Command): void {
  const { max } = SCALARS.i32;
  command
    .option('--score <n>', 'the score', integerOption('--score', 0, max))
    .option('--level <n>', 'the level, from 1', integerOption('--level', 1, max))
    .option('--progress <n>', "points towards the level's goal", integerOption('--progress', 0, max))
    .option(
      '--multiplier <n>',
      `from 1 to ${MAX_MULTIPLIER}`,
      integerOption('--multiplier', 1, MAX_MULTIPLIER),
    )
    .option('--field <name=value>', 'any number that "dump --fields" lists', listOption);
  withWriting(command).action(set);
}

interface SetOptions extends WritingOptions {
  score?: number;
  level?: number;
  progress?: number;
  multiplier?: number;
  field?: string[];
}

async function set(typed: string | undefined, options: SetOptions): Promise<void> {
  const { score, level, progress, multiplier, field = [] } = options;
  // The game works the multiplier out from chainSteps on load, so that is what makes it last.
  const chainSteps = multiplier && chainStepsFor(multiplier);
  const usual = Object.entries({ score, level, levelProgress: progress, chainSteps, multiplier });
  const named = field.map(parseAssignment);
  const assignments = [
    ...usual.flatMap(([name, value]) => (value === undefined ? [] : [{ name, value }])),
    ...named,
  ];
  if (assignments.length === 0)
    throw usageError('say what to set, such as --score or --level', 'set --score 1000000');
  await editSave('set', typed, options, (save) => ({
    bytes: setFields(save, assignments),
    warnings: [
      ...named.flatMap(({ name }) => warnOfRecomputed(save, name)),
      ...warnOfLowerLevel(save, assignments),
    ],
  }));
}

function parseAssignment(text: string): Assignment {
  const [, name, word] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  const words: readonly string[] = name?.toLowerCase() === 'mode' ? MODES : ['false', 'true'];
  const value = words.includes(word?.toLowerCase())
    ? words.indexOf(word.toLowerCase())
    : parseInteger(word ?? '');
  if (value !== undefined) return { name, value };
  throw usageError(`--field takes a name and a whole number, not "${text}"`, 'set --field freezeMoves=50');
}

function warnOfRecomputed(save: Save, typed: string): string[] {
  const { name, role } = findField(save, typed);
  const instead = name === 'multiplier' ? '; --multiplier makes it last' : '';
  return role === 'recomputed'
    ? [`the game recomputes ${name} on load, so this edit will not last${instead}`]
    : [];
}

function warnOfLowerLevel({ level }: Save, assignments: readonly Assignment[]): string[] {
  const value = (wanted: string): number | undefined =>
    assignments.findLast(({ name }) => name.toLowerCase() === wanted)?.value;
  const isLower = (value('level') ?? Infinity) < (level ?? 0) && value('levelprogress') === undefined;
  return isLower ? ['a lower level has a lower goal, so it may end at once; --progress 0 prevents that'] : [];
}
