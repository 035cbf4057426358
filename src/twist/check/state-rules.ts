import { STAT_COUNT } from '../format/save-layout.js';
import type { Rule } from './finding.js';

/** A save's numbers by name. One that it lacks is undefined, and breaks no rule. */
export type SavedNumbers = (name: string) => number | undefined;

/** What can be wrong with the state of play that a save holds, which the game trusts on load. */
export const STATE_RULES: readonly Rule<SavedNumbers>[] = [
  {
    rule: 'input-lock',
    grade: 'crash',
    evidence: 'read',
    test: (get) =>
      (get('inputLock') ?? 0) > 0 &&
      `inputLock is ${get('inputLock')}, and above 0 it blocks twists for good`,
  },
  {
    rule: 'play-state',
    grade: 'crash',
    evidence: 'read',
    test: (get) =>
      !!get('playState') && `playState is ${get('playState')}, and any but 0 sticks or ends the game`,
  },
  {
    rule: 'too-many-stats',
    grade: 'crash',
    evidence: 'read',
    test: (get) =>
      (get('statCount') ?? 0) > STAT_COUNT &&
      `it holds ${get('statCount')} stats, and more than ${STAT_COUNT} overrun the game's memory`,
  },
  {
    rule: 'replay',
    grade: 'risk',
    evidence: 'read',
    test: (get) =>
      ((get('modeFlags') ?? 0) & REPLAY_FLAG) !== 0 &&
      `modeFlags has ${REPLAY_FLAG}, which makes the game a replay`,
  },
  {
    rule: 'mid-twist',
    grade: 'risk',
    evidence: 'read',
    test: (get) =>
      !!get('twistAngle') &&
      `twistAngle is ${get('twistAngle')}, not 0, and a quarter turn there breaks the next twist`,
  },
  {
    rule: 'fruit-dance',
    grade: 'risk',
    evidence: 'read',
    test: (get) =>
      get('bonusStage') === FRUIT_DANCE && `bonusStage is ${FRUIT_DANCE}, which starts the fruit dance`,
  },
  {
    rule: 'piece-id-clash',
    grade: 'risk',
    evidence: 'read',
    test: (get) => {
      const cells = (get('rows') ?? 0) * (get('columns') ?? 0);
      return (
        (get('nextPieceId') ?? Infinity) <= cells &&
        `nextPieceId is ${get('nextPieceId')}, not above ${cells}, so new gems share old ones' numbers and the wrong gems clear`
      );
    },
  },
];

const REPLAY_FLAG = 8;
const FRUIT_DANCE = 4;
