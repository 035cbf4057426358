import { type Cell, cellName } from '../../grid/cell.js';
import { type FlagName, hasFlag } from '../format/gem.js';
import type { Line } from './lines.js';
import { type BlastKind, hasCounter, type Piece } from './piece.js';
import type { Position } from './position.js';
import { playRound } from './round.js';
import { beginTurn } from './turn-state.js';
import { matchingTwists, type NamedTwist, nameTwist } from './twists.js';

/** A twist that matches, judged by its first round alone. Gems are named by their cells before the twist. */
export interface Hint extends NamedTwist {
  matches: { color: string; gems: number }[];
  makes: BlastKind[];
  defuses: { cell: string; counter: number }[];
  /** By the lines, and the blasts and fruit that they set off. */
  cleared: number;
  value: number;
}

/** The twists that match, best first. */
export function rankTwists(position: Position): Hint[] {
  const counters = new Map(position.gems.flat().map(({ from, counter }) => [from, counter]));
  return matchingTwists(position.gems)
    .map((twist) => judgeTwist(position, twist, ({ from }) => counters.get(from) ?? 0))
    .sort((a, b) => b.value - a.value);
}

// Our own weights, in gems. A special gem is worth what it will clear on an 8x8 board.
const SPECIAL_VALUE: Record<BlastKind, number> = { flame: 9, lightning: 15, supernova: 39 };
// Divided by the moves left, so that a threat about to end the game outweighs all else.
const THREAT_VALUE = 200;

function judgeTwist(position: Position, twist: Cell, counterBefore: (piece: Piece) => number): Hint {
  const { lines, cleared, births } = playRound(beginTurn(position, twist, null))!;
  const clearedWith = (...flags: FlagName[]): Piece[] => cleared.filter((piece) => hasFlag(piece, ...flags));
  const makes = births.flatMap(({ kind }) => (kind === 'plain' ? [] : kind));
  const values = [
    ...makes.map((special) => SPECIAL_VALUE[special]),
    ...cleared.filter(hasCounter).map((piece) => THREAT_VALUE / Math.max(counterBefore(piece), 1) ** 2),
    clearedWith('bomb', 'doom', 'locked').length,
  ];
  return {
    ...nameTwist(twist),
    matches: joinCrossing(lines),
    makes,
    defuses: clearedWith('bomb').flatMap((bomb) =>
      bomb.from ? { cell: cellName(bomb.from), counter: counterBefore(bomb) } : [],
    ),
    cleared: cleared.length,
    value: Math.round(values.reduce((sum, value) => sum + value, cleared.length)),
  };
}

/** Lines that share a gem are one match: an L or a T. */
function joinCrossing(lines: readonly Line[]): Hint['matches'] {
  const matchAt = new Map<string, { color: string; names: string[] }>();
  for (const { color, cells } of lines) {
    const own = cells.map(cellName);
    const crossed = new Set(own.flatMap((name) => matchAt.get(name) ?? []));
    const [match = { color, names: [] }, ...others] = crossed;
    for (const name of [...others.flatMap(({ names }) => names), ...own.filter((one) => !matchAt.has(one))]) {
      match.names.push(name);
      matchAt.set(name, match);
    }
  }
  return [...new Set(matchAt.values())].map(({ color, names }) => ({ color, gems: names.length }));
}
