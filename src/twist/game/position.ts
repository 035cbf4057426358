import { type Gems, hasFlag, LOCK_STRENGTH } from '../format/gem.js';
import { fall, refill } from './gravity.js';
import { doomGem, hasCounter, type MarkedPiece, type Piece, type Pieces, placed } from './piece.js';
import type { Standing } from './standing.js';

/** A game between two twists. */
export interface Position extends Readonly<Standing> {
  readonly gems: readonly (readonly Piece[])[];
}

/** The game as it stands once it is loaded: gems have fallen into any empty cells, with unknown ones above. */
export function loadPosition(gems: Gems, standing: Standing): Position {
  const pieces: Pieces = gems.map((line, row) =>
    line.map((gem, col) => gem && ripenOnLoad({ ...gem, from: { row, col } })),
  );
  fall(pieces);
  refill(pieces, null);
  return { ...standing, gems: withoutMarks(pieces) };
}

/** The doom gem or bomb that goes off now, if any. Doom is judged first. */
export function findSpent<Held extends Piece>(
  gems: readonly (readonly (Held | null)[])[],
): ReturnType<typeof placed<Held>>[number] | undefined {
  const spent = placed(gems).filter(({ gem }) => hasCounter(gem) && gem.counter <= 0);
  return spent.find(({ gem }) => hasFlag(gem, 'doom')) ?? spent.at(0);
}

/** For a board with no empty cell. */
export function withoutMarks(pieces: Pieces): Piece[][] {
  return (pieces as MarkedPiece[][]).map((line) =>
    line.map(({ color, flags, counter, lockStrength, lockIn, matchable, from }) => {
      return { color, flags, counter, lockStrength, lockIn, matchable, from };
    }),
  );
}

/** Modders report a counter of 1, and the code may give the level's own. We take the worse. */
function ripenOnLoad(piece: Piece): Piece {
  const ripens =
    hasFlag(piece, 'sparkles') && hasFlag(piece, 'locked') && piece.lockStrength < LOCK_STRENGTH.doom;
  return ripens ? doomGem(piece, 1) : piece;
}
