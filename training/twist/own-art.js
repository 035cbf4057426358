// Boards as `save export` draws them. They teach a second look for every piece, and let our own pictures be read back.
import { decodeImage } from '#dist/image/decode-image.js';
import { renderPng } from '#dist/image/render.js';
import { place } from '#dist/image/svg.js';
import { readToken } from '#dist/twist/edit/token.js';
import { presentGem } from '#dist/twist/format/gem.js';
import { MARGIN, paintCells, paintOnFrame } from '#dist/twist/picture/paint-board.js';
import { paintTwist } from '#dist/twist/picture/paint-twist.js';
import { LETTERS } from '../art/pen.js';

const KINDS = ['flame', 'lightning', 'fruit', 'coal', 'bomb', 'bomb', 'bomb', 'bomb'].map((kind) => ({
  kind,
}));
const LOCKS = [{ lock: 'forming' }, { lock: 'closed' }];
/** The Flash edition has none of these, so the reader has no name for them. */
const STRANGE = ['doom', 'doom', 'supernova', 'ice', 'doom-forming', 'pinned', 'skull'].map((strange) => ({
  strange,
}));
const LOCK_TYPES = { forming: 'lock-forming', closed: 'locked' };

export async function paintOwnScene(random) {
  const all = Array.from({ length: 64 }, (_, cell) => {
    const special = random() < 0.6 ? random.pick([...KINDS, ...KINDS, ...LOCKS, ...LOCKS, ...STRANGE]) : {};
    const lock = ['flame', 'lightning'].includes(special.kind) && random() < 0.15 && random.pick(LOCKS);
    const color = special.kind === 'coal' ? undefined : random.pick(LETTERS);
    const counter = random.below(random() < 0.85 ? 21 : 100);
    return {
      x: cell % 8,
      y: cell >> 3,
      size: 1,
      letter: color ?? 'coal',
      color,
      kind: 'plain',
      counter,
      ...special,
      ...lock,
    };
  });
  const gems = Array.from({ length: 8 }, (_, row) => all.slice(8 * row, 8 * row + 8).map(gemOf));
  const cell = 2 * (20 + random.below(21));
  const side = (8 + 2 * MARGIN) * cell;
  const board = place(MARGIN * cell, MARGIN * cell, cell, paintCells(gems), ...paintRings(random));
  return {
    image: await decodeImage(await renderPng(paintOnFrame(side, side, board))),
    board: { x: MARGIN * cell, y: MARGIN * cell, width: 8 * cell, height: 8 * cell },
    isOwnArt: true,
    pieces: all.filter(({ strange }) => !strange),
    zones: all.filter(({ strange }) => strange).map(({ x, y }) => ({ x, y, contents: ['strange'] })),
  };
}

/** The window draws one ring at the pointer and one for a hint. More of them put more pieces under a ring. */
const paintRings = (random) =>
  Array.from({ length: random.below(6) }, () =>
    place(1 + random.below(7), 1 + random.below(7), 1, paintTwist(random.pick(['faint', 'faint', 'bold']))),
  );

function gemOf({ color = '-', kind, lock, strange, counter }) {
  const token = [color, strange ?? kind, LOCK_TYPES[lock]].filter(Boolean).join('+');
  return presentGem(
    readToken(kind === 'bomb' || strange === 'doom' ? `${token}:${counter}` : token).value.gem,
  );
}
