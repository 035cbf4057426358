import { isStuckAtZero, WORD_COUNT } from '../format/generator.js';
import type { Save } from '../format/save.js';
import { MODES, VERSIONS } from '../format/save-layout.js';
import { numbersOf } from '../format/walk.js';
import type { Rule } from './finding.js';
import { comingRuns, describeRuns } from '../format/runs.js';

export interface NamedSave extends Save {
  /** The mode that the file's name stands for, if it has such a name. */
  namedMode: string | undefined;
}

/** What can be wrong with a save, apart from its board. */
export const FILE_RULES: readonly Rule<NamedSave>[] = [
  {
    rule: 'zero-generator',
    grade: 'crash',
    evidence: 'read',
    test: ({ next }) =>
      isStuckAtZero(next) &&
      'an all-zero generator draws 0 for ever, which hangs the game at its next bonus challenge',
  },
  {
    rule: 'generator-index',
    grade: 'crash',
    evidence: 'assumed',
    test: ({ next: { index } }) =>
      (index < 0 || index > WORD_COUNT) &&
      `the generator's index is ${index}, outside its ${WORD_COUNT} words`,
  },
  {
    rule: 'old-version',
    grade: 'crash',
    evidence: 'read',
    test: ({ version }) =>
      version !== null &&
      version < VERSIONS.oldest &&
      `the version is ${version}, and the game deletes a save below ${VERSIONS.oldest}`,
  },
  {
    rule: 'bad-mode',
    grade: 'crash',
    evidence: 'assumed',
    test: ({ mode }) => mode !== null && !MODES.some((known) => known === mode) && `the game has no ${mode}`,
  },
  {
    rule: 'mode-mismatch',
    grade: 'risk',
    evidence: 'read',
    test: ({ mode, namedMode }) =>
      mode !== null &&
      namedMode !== undefined &&
      mode !== namedMode &&
      `the file is named for ${namedMode}, but its mode is ${mode}: it plays as ${mode}, then overwrites the ${mode} save`,
  },
  {
    rule: 'bad-level',
    grade: 'risk',
    evidence: 'assumed',
    test: ({ level }) => level !== null && level < 1 && `the level is ${level}, and the game counts from 1`,
  },
  {
    rule: 'level-done',
    grade: 'note',
    evidence: 'read',
    test: (save) =>
      isLevelDone(save) && "the progress has reached the level's goal, so the level may end at once",
  },
  { rule: 'rigged-generator', grade: 'note', evidence: 'read', test: describeRigging },
  {
    rule: 'new-version',
    grade: 'note',
    evidence: 'assumed',
    test: ({ version }) =>
      version !== null &&
      version > VERSIONS.newest &&
      `version ${version} is newer than any we know, and was read as ${VERSIONS.newest}`,
  },
  {
    rule: 'trailing-bytes',
    grade: 'note',
    evidence: 'assumed',
    test: ({ fields }) =>
      fields.at(-1)?.name === 'trailing' &&
      'bytes follow the last field that we know, and are kept as they are',
  },
  {
    rule: 'unknown-layout',
    grade: 'note',
    evidence: 'assumed',
    test: ({ walked }) =>
      !walked && 'the layout is not one we know, so only the board and the generator were checked',
  },
];

function isLevelDone({ fields }: Save): boolean {
  const get = numbersOf(fields);
  const goal = get('levelGoal') ?? 0;
  return goal > 0 && (get('levelProgress') ?? 0) >= goal;
}

function describeRigging({ next }: Save): string | false {
  const runs = isStuckAtZero(next) ? [] : comingRuns(next);
  return runs.length > 0 && `the generator gives long runs of one colour: ${describeRuns(runs)}`;
}
