import { cellName } from '../../grid/cell.js';
import type { Gems } from '../format/gem.js';
import { USUAL_SIDE } from '../format/save-layout.js';
import { findLines, type Line } from '../game/lines.js';
import { canMatch, hasRoomForDoom, possibleTwists } from '../game/twists.js';
import type { Rule } from './finding.js';

/** What the board's rules share, worked out once. */
export interface BoardSurvey {
  gems: Gems;
  mode: string;
  canTwist: boolean;
  standing: Line[];
  hasGaps: boolean;
}

export function surveyBoard(gems: Gems, mode: string): BoardSurvey {
  return {
    gems,
    mode,
    canTwist: possibleTwists(gems).length > 0,
    standing: findLines(gems),
    hasGaps: gems.some((row) => row.includes(null)),
  };
}

export const BOARD_RULES: readonly Rule<BoardSurvey>[] = [
  {
    rule: 'board-size',
    grade: 'risk',
    evidence: 'read',
    test: ({ gems }) =>
      (gems.length !== USUAL_SIDE || gems[0].length !== USUAL_SIDE) &&
      `the game wipes a board of ${gems.length} rows and ${gems[0].length} columns on load, unless its config has that size`,
  },
  {
    rule: 'no-twist',
    grade: 'risk',
    evidence: 'read',
    test: ({ canTwist }) =>
      !canTwist && 'no twist is possible: every 2x2 block holds a locked, pinned or doom gem',
  },
  {
    rule: 'doom-freeze',
    grade: 'risk',
    evidence: 'read',
    test: ({ gems, mode }) =>
      mode === 'classic' &&
      !hasRoomForDoom(gems) &&
      'Classic freezes if it wants a doom gem now: it needs a plain gem off the border that no twist would match',
  },
  {
    rule: 'no-match',
    grade: 'note',
    evidence: 'read',
    test: ({ gems, canTwist, hasGaps }) =>
      canTwist && !hasGaps && !canMatch(gems) && 'no single twist makes a match',
  },
  {
    rule: 'standing-line',
    grade: 'note',
    evidence: 'read',
    test: ({ standing }) =>
      standing.length > 0 &&
      `a line is already on the board at ${cellName(standing[0].cells[0])}, and stays until the first twist`,
  },
  {
    rule: 'empty-cells',
    grade: 'note',
    evidence: 'read',
    test: ({ hasGaps }) => hasGaps && 'the empty cells refill on load',
  },
];
