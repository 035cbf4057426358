import type { Hint } from '../../twist/game/hints.js';
import type { Gems } from '../../twist/format/gem.js';
import { blockAt } from '../../twist/game/twists.js';
import { drawBoard } from './board.js';
import { drawTable } from './table.js';

export function drawHints(gems: Gems, hints: readonly Hint[]): string[] {
  if (hints.length === 0) return ['', ...drawBoard(gems), '', 'No twist makes a match.'];
  const rows = hints.map(({ block, matches, cleared, makes, defuses }) => [
    block,
    matches.map(({ gems: count, color }) => `${count} ${color}`).join(', '),
    `${cleared}`,
    makes.join(', '),
    defuses.map(({ cell, counter }) => `bomb ${cell} (${counter} left)`).join(', '),
  ]);
  return [
    '',
    ...drawBoard(gems, blockAt(hints[0])),
    '',
    ...drawTable(['twist', 'matches', '>clears', 'makes', 'defuses'], rows),
    '',
    'Best first, and in brackets above. Twists turn clockwise. Cascades are not counted.',
  ];
}
