// The board as the bot reads it, with the best move over it.
import { type Board, cellAt, HYPERCUBE, SIDE, type SpecialKind } from '../../../grid/board.js';
import { inkOf } from '../../../grid/gem-cuts.js';
import type { Point } from '../../../image/picture.js';
import { caption, element, line, place, shape, svg } from '../../../image/svg.js';
import { paintPiece } from '../../../twist/picture/paint-piece.js';
import { paintTwist } from '../../../twist/picture/paint-twist.js';
import { piecesOn } from '../../../twist/screen/pieces.js';

/**
 * The window shares the screen with the game, and the bot would follow a true board here as readily as the game's.
 * It looks for an even grid, so a gap of this many cells parts ours into quarters. That also helps the eye to a place.
 * Half a cell is too narrow, since the search can then still fit an even grid to all four quarters.
 */
const GAP = 0.75;
/** Room for a ring round a block at the edge, in cells. */
const MARGIN = 0.25;

export function paintSighting(board: Board, isTwist: boolean, move?: number[]): string {
  const moved = !move ? [] : isTwist ? [0, 1, SIDE, SIDE + 1].map((step) => move[0] + step) : move;
  const gems = isTwist ? piecesOn(board).flat().map(paintPiece) : paintSwappingGems(board);
  const cells = gems.map((art, at) => {
    const [{ row, col }, { x, y }] = [cellAt(at), cornerOf(at)];
    const fill = moved.includes(at) ? '#5d5294' : (row + col) % 2 ? '#302d4c' : '#221f3a';
    return element('rect', { x, y, width: 1, height: 1, fill }) + place(x + 0.5, y + 0.5, 1, art);
  });
  const arrow = !move ? '' : isTwist ? paintRing(move[0]) : paintSwap(move);
  const side = SIDE + GAP + 2 * MARGIN;
  return svg(side, side, place(MARGIN, MARGIN, 1, ...cells, arrow));
}

function cornerOf(at: number): Point {
  const { row, col } = cellAt(at);
  const [x, y] = [col, row].map((nth) => (nth < SIDE / 2 ? nth : nth + GAP));
  return { x, y };
}

/** A swapping game's flame and star are drawn as Twist's flame and lightning gems, which act alike. */
function paintSwappingGems({ rows, specials }: Board): string[] {
  const marks = specials.flatMap(({ row, col, kind }) =>
    LIKE_TWISTS[kind] ? { row, col, kind: LIKE_TWISTS[kind] } : [],
  );
  const plain = rows.map((letters) => letters.replaceAll(HYPERCUBE, '?'));
  return piecesOn({ rows: plain, specials, marks }).flatMap((gems, row) =>
    gems.map((gem, col) => {
      if (rows[row][col] === HYPERCUBE) return CUBE;
      const kind = specials.find((one) => one.row === row && one.col === col)?.kind;
      const badge = kind && BADGES[kind];
      return (
        paintPiece(gem) +
        (badge ? element('circle', { r: 0.2, fill: OUTLINE }) + caption(badge, 0, 0, 0.24, '#fff') : '')
      );
    }),
  );
}

const LIKE_TWISTS: Partial<Record<SpecialKind, 'flame' | 'lightning'>> = {
  flame: 'flame',
  star: 'lightning',
};
const BADGES: Partial<Record<SpecialKind, string>> = { multiplier: '×', coin: '$', time: '+', other: '!' };
const [GOLD, OUTLINE] = ['#ffd646', '#0e0e0e'];
const CUBE =
  shape('M0,-.4 .36,-.2 0,0 -.36,-.2Z', inkOf('Y', 0), 0.02, OUTLINE) +
  shape('M0,0 .36,-.2 V.2 L0,.4Z', inkOf('B', 0), 0.02, OUTLINE) +
  shape('M0,0 -.36,-.2 V.2 L0,.4Z', inkOf('R', 0), 0.02, OUTLINE);

function paintRing(corner: number): string {
  const [one, other] = [corner, corner + SIDE + 1].map(cornerOf);
  const [width, height] = [other.x + 1 - one.x, other.y + 1 - one.y];
  return place(one.x + width / 2, one.y + height / 2, Math.max(width, height) / 2, paintTwist('bold'));
}

/** A frame round the two cells, and an arrow with two heads between their gems. */
function paintSwap(cells: number[]): string {
  const [one, other] = cells.toSorted((a, b) => a - b).map(cornerOf);
  const [left, top, right, bottom] = [one.x, one.y, other.x + 1, other.y + 1];
  const frame = `M${left} ${top} H${right} V${bottom} H${left}Z`;
  const transform = `translate(${(left + right) / 2} ${(top + bottom) / 2}) rotate(${one.y === other.y ? 0 : 90})`;
  const arrow = shape(
    'M-.4,0 -.13,-.24 V-.08 H.13 V-.24 L.4,0 .13,.24 V.08 H-.13 V.24Z',
    GOLD,
    0.03,
    OUTLINE,
  );
  return (
    line(frame, 0.15, OUTLINE) +
    line(frame, 0.09, GOLD) +
    element('g', { transform }, place(0, 0, 0.8, arrow))
  );
}
