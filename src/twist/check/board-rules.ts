import { cellName } from '../../grid/cell.js';
import type { Gems } from '../format/gem.js';
import type { Save } from '../format/save.js';
import type { Rule } from './finding.js';
import {
  blockAt,
  linesThrough,
  type Placed,
  possibleTwists,
  standingLines,
  viewBoard,
} from '../game/twists.js';

/** What the board's rules share, worked out once. */
export interface BoardSurvey {
  save: Save;
  canTwist: boolean;
  /** The gems that some twist would match. */
  matched: Placed[];
  standing: Placed[][];
  hasGaps: boolean;
}

export function surveyBoard(save: Save): BoardSurvey {
  const { gems } = save.board;
  const twists = possibleTwists(gems);
  return {
    save,
    canTwist: twists.length > 0,
    matched: twists.flatMap((twist) => linesThrough(viewBoard(gems, twist), blockAt(twist)).flat()),
    standing: standingLines(gems),
    hasGaps: gems.some((row) => row.includes(null)),
  };
}

/** The size in the game's own config. */
const USUAL_SIDE = 8;

export const BOARD_RULES: readonly Rule<BoardSurvey>[] = [
  {
    rule: 'board-size',
    grade: 'risk',
    evidence: 'read',
    test: ({
      save: {
        board: { rows, columns },
      },
    }) =>
      (rows !== USUAL_SIDE || columns !== USUAL_SIDE) &&
      `the game wipes a board of ${rows} rows and ${columns} columns on load, unless its config has that size`,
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
    // A save that did not walk may be a Classic one.
    test: ({ save, matched, standing }) =>
      (save.mode ?? 'classic') === 'classic' &&
      !hasRoomForDoom(save.board.gems, [...matched, ...standing.flat()]) &&
      'Classic freezes if it wants a doom gem now: it needs a plain gem off the border that no twist would match',
  },
  {
    rule: 'no-match',
    grade: 'note',
    evidence: 'read',
    test: ({ canTwist, matched, hasGaps }) =>
      canTwist && !hasGaps && matched.length === 0 && 'no single twist makes a match',
  },
  {
    rule: 'standing-line',
    grade: 'note',
    evidence: 'read',
    test: ({ standing }) =>
      standing.length > 0 &&
      `a line is already on the board at ${cellName(standing[0][0])}, and stays until the first twist`,
  },
  {
    rule: 'empty-cells',
    grade: 'note',
    evidence: 'read',
    test: ({ hasGaps }) => hasGaps && 'the empty cells refill on load',
  },
];

function hasRoomForDoom(gems: Gems, matched: readonly Placed[]): boolean {
  const taken = new Set(matched.map(({ from }) => gems[from.row][from.col]));
  const inner = gems.slice(1, -1).flatMap((row) => row.slice(1, -1));
  // An empty cell gets a fresh gem, which may well do.
  return inner.some((gem) => !gem || (gem.flags.length === 0 && gem.lockIn <= 0 && !taken.has(gem)));
}
