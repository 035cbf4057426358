// Boards put together from sprites, in any state of play.
import { createCanvas } from '@napi-rs/canvas';
import { nameOf } from '../art/looks.js';
import { ADDITIVE, glow, imageOf, LETTERS, makeSprite, SPRITE_CELLS, stamp, using } from '../art/pen.js';
import { drawCube, SPECIAL_ART } from '../art/specials.js';
import { drawBackdrop } from './backdrop.js';
import { drawCover } from './covers.js';
import { drawEffects } from './effects.js';

/** Far more than in play, since there is more to learn of them. */
const SPECIAL_SHARE = 0.3;
const MARKS = [
  'flame',
  'flame',
  'flame',
  'star',
  'star',
  'multiplier',
  'time5',
  'time10',
  'power',
  'coin',
  'H',
  'H',
  'boost',
];

/** A canvas that holds a board and a cell around it, and a pen whose unit is a cell. */
export function createStage(random) {
  const pitch = random() < 0.2 ? random.between(18, 30) : random.between(30, 52);
  const canvas = createCanvas(Math.ceil(10 * pitch), Math.ceil(10 * pitch));
  const pen = canvas.getContext('2d');
  pen.setTransform(pitch, 0, 0, pitch, pitch, pitch);
  pen.lineJoin = 'round';
  return { canvas, pen, board: { x: pitch, y: pitch, width: 8 * pitch, height: 8 * pitch } };
}

/** Draws on a clear layer of a stage, and gives the layer's pixels, which say how much each cell is hidden. */
export function drawLayer({ canvas, pen }, draw) {
  const layer = createCanvas(canvas.width, canvas.height);
  const over = Object.assign(layer.getContext('2d'), { lineJoin: 'round' });
  over.setTransform(pen.getTransform());
  draw(over);
  using(pen, {}, () => {
    pen.resetTransform();
    pen.drawImage(layer, 0, 0);
  });
  return imageOf(layer);
}

/** Each special gem has one of the `marks`. */
export function composeBoard(look, scenery, random, marks = MARKS) {
  const stage = createStage(random);
  const { canvas, pen, board } = stage;
  drawBackdrop(pen, scenery, random);
  const pieces = placePieces(random).map((place) => ({ ...place, ...pickGem(look, marks, random) }));
  const boardSize = SPRITE_CELLS * random.between(0.94, 1.04);
  using(pen, {}, () => {
    pen.beginPath();
    pen.rect(-1, 0, 10, 9);
    pen.clip();
    for (const piece of pieces) {
      const size =
        boardSize * (piece.mark === 'plain' ? random.between(0.98, 1.02) : random.between(0.92, 1.04));
      // A selected gem spins, and so narrows.
      const narrowing = piece.mark === 'plain' && random() < 0.03 ? random.between(0.45, 1) : 1;
      stamp(
        pen,
        piece.sprite,
        piece.x + 0.5,
        piece.y + 0.5,
        size * piece.size * narrowing,
        size * piece.size,
      );
    }
  });
  using(pen, ADDITIVE, () => lightUp(pen, random));
  if (random() < 0.06)
    Object.assign(pen, { fillStyle: `rgba(0,0,0,${random.between(0.2, 0.55)})` }).fillRect(0, 0, 8, 8);
  const veil = drawLayer(stage, (over) => drawEffects(over, random));
  const cover = random() < 0.15 ? drawCover(pen, random) : undefined;
  return { image: imageOf(canvas), board, pieces, veil, cover };
}

/** Neighbours of a special are lit by it, and any gem may glint. */
export function lightUp(pen, random) {
  for (let nth = random.below(6); nth > 0; nth--) {
    const color = random.pick([
      [255, 255, 255],
      [255, 150, 60],
      [140, 180, 255],
      [255, 140, 255],
      [140, 255, 160],
    ]);
    glow(
      pen,
      random.between(0, 8),
      random.between(0, 8),
      random.between(0.6, 1.6),
      color,
      random.between(0, 0.25),
    );
    glow(pen, random.between(0, 8), random.between(0, 8), random.between(0.06, 0.16), [255, 255, 255], 0.9);
  }
}

/** Where the gems are: at rest, falling, shrinking or being swapped. */
function placePieces(random) {
  const unrest = random.pick([0, 0, 0.3, 0.7]);
  const pieces = [];
  for (let x = 0; x < 8; x++) {
    const firstFalling = random() < unrest ? random.below(8) : -1;
    for (let row = 7, lift = 0; row >= 0; row--) {
      if (row === firstFalling) lift = 3 * random() ** 2;
      else if (row < firstFalling && random() < 0.3) lift += 1.5 * random();
      pieces.push({ x, y: row - lift, size: random() < unrest / 8 ? random() : 1 });
    }
  }
  for (let swaps = Math.floor(6 * unrest); swaps > 0; swaps--) {
    const first = random.below(55);
    const [axis, other, way] = random.pick([
      ['x', first + 8, 1],
      ['y', first + 1, -1],
    ]);
    const progress = way * random.between(0, 0.5);
    pieces[first][axis] += progress;
    pieces[other][axis] -= progress;
  }
  return pieces.filter(({ y }) => y > -1);
}

function pickGem(look, marks, random) {
  const letter = random.pick(LETTERS);
  const mark = random() < SPECIAL_SHARE ? random.pick(marks) : 'plain';
  const anyOf = (name) => look[name] && random.pick(look[name]);
  if (mark === 'H') {
    const sprite = (random() < 0.8 && anyOf('H')) || makeSprite((pen) => drawCube(pen, random));
    return { letter: 'H', sprite };
  }
  if (mark === 'boost' && look.boost) return { letter: 'boost', sprite: anyOf('boost') };
  if (mark === 'coin' && look['Y coin']) return { letter: 'Y', mark, sprite: anyOf('Y coin') };
  const real = anyOf(nameOf({ letter, mark }));
  if (real && (mark === 'plain' || random() < 0.7)) return { letter, mark, sprite: real };
  if (!(mark in SPECIAL_ART)) return { letter, mark: 'plain', sprite: anyOf(letter) };
  const gem = { letter, sprite: anyOf(letter), disc: anyOf(`${letter}-disc`), sparkle: anyOf('sparkle') };
  return { letter, mark, sprite: makeSprite((pen) => SPECIAL_ART[mark](pen, gem, random)) };
}
