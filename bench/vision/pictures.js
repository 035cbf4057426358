// A picture is an entry of a labels.json with its `image`. Each function here makes new ones, labels and all.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { loadImage } from '#dist/image/image-file.js';
import { compress, copyOf, createImage, crop, paste, scale, tint, washOut } from './canvas.js';
import { drawDesktop } from './decoys.js';

export async function loadPictures(folder) {
  const pictures = JSON.parse(readFileSync(path.join(folder, 'labels.json'), 'utf8'));
  for (const picture of pictures) picture.image = await loadImage(path.join(folder, picture.file));
  return pictures.map((picture) => ({ ...picture, folder }));
}

export const isSettledBlitz = ({ game, settled }) => game === 'blitz' && settled;

const scaled =
  (across, down = across) =>
  (picture) => {
    const { x, y, width, height } = picture.board;
    const board = { x: x * across, y: y * down, width: width * across, height: height * down };
    return { ...picture, board, image: scale(picture.image, across, down) };
  };

/** To cells of so many pixels across and down, whatever they were. */
const resized =
  (across, down = across) =>
  (picture) => {
    const { width, height } = picture.board;
    return scaled((8 * across) / width, (8 * down) / height)(trim(picture, Math.round(width / 8)));
  };

const pasted = (width, height) => (picture, random) => {
  const image = drawDesktop(width, height, random);
  const { board } = picture;
  // A picture taller than the screen may hang off it, but its board never does.
  const place = (start, length, room) => random.below(room - length) - start;
  const [x, y] = [place(board.x, board.width, width), place(board.y, board.height, height)];
  paste(image, picture.image, x, y);
  return { ...picture, image, board: { ...board, x: board.x + x, y: board.y + y } };
};

/** What may happen to a screenshot on its way to us. Each takes a picture and a source of random numbers. */
export const TRANSFORMS = {
  ...Object.fromEntries([0.67, 0.9, 1.25, 1.5, 2].map((factor) => [`scaled by ${factor}`, scaled(factor)])),
  'JPEG at quality 70': (picture) => ({ ...picture, image: compress(picture.image, 70) }),
  'night light': (picture) => ({ ...picture, image: tint(picture.image, [1, 0.8, 0.6]) }),
  'on a 1080p desktop': pasted(1920, 1080),
  'on a 4K desktop': pasted(3840, 2160),
};

/** Other screens, for the pictures of every game. */
export const SCREENS = {
  ...Object.fromEntries([20, 100, 230, 500].map((pitch) => [`${pitch} px a cell`, resized(pitch)])),
  '1.3 times as wide': resized(78, 60),
  '1.6 times as wide': resized(96, 60),
  '1.6 times as tall': resized(40, 64),
  'washed out': (picture) => ({ ...picture, image: washOut(picture.image) }),
  'triple brightness': (picture) => ({ ...picture, image: tint(picture.image, [3, 3, 3]) }),
};

/** Cuts a picture down to its board and a margin of at most `margin` pixels. */
export function trim(picture, margin) {
  const { board, image } = picture;
  const [x, y] = [Math.max(0, board.x - margin), Math.max(0, board.y - margin)];
  const width = Math.min(image.width, board.x + board.width + margin) - x;
  const height = Math.min(image.height, board.y + board.height + margin) - y;
  return {
    ...picture,
    image: crop(image, { x, y, width, height }),
    board: { ...board, x: board.x - x, y: board.y - y },
  };
}

const KINDS = { f: 'flame', s: 'star', m: 'multiplier', c: 'coin' };

/** Single cells, named as in screens/gems: the colour, then f, s, m, c, or r for a themed gem. */
export async function loadGems(folder) {
  const gems = [];
  for (const file of readdirSync(folder).sort()) {
    const letter = file[0].toUpperCase();
    const kind = letter === 'H' ? 'hypercube' : KINDS[file[1]];
    gems.push({
      file,
      letter,
      kind,
      themed: file[1] === 'r',
      image: await loadImage(path.join(folder, file)),
    });
  }
  return gems;
}

/** Sets a gem into one cell of a picture whose cells have the gem's size. */
export function setGem(picture, gem, { row, col }) {
  const { board } = picture;
  const image = copyOf(picture.image);
  paste(image, gem.image, board.x + col * gem.image.width, board.y + row * gem.image.height);
  const rows = picture.rows.with(row, [...picture.rows[row]].with(col, gem.letter).join(''));
  const others = picture.specials.filter((special) => special.row !== row || special.col !== col);
  const specials = gem.kind ? [...others, { row, col, kind: gem.kind }] : others;
  return { ...picture, file: gem.file, image, rows, specials };
}

/** A board of 64 gems, in reading order, with a dark margin. */
export function layGems(gems, margin = 20) {
  const size = gems[0].image.width;
  const image = createImage(8 * size + 2 * margin, 8 * size + 2 * margin, [30, 24, 50]);
  const cells = gems.map((gem, index) => ({ ...gem, row: index >> 3, col: index % 8 }));
  for (const cell of cells) paste(image, cell.image, margin + cell.col * size, margin + cell.row * size);
  return {
    file: 'laid gems',
    game: 'blitz',
    settled: true,
    image,
    board: { x: margin, y: margin, width: 8 * size, height: 8 * size },
    rows: cells
      .map(({ letter }) => letter)
      .join('')
      .match(/.{8}/g),
    specials: cells.filter(({ kind }) => kind).map(({ row, col, kind }) => ({ row, col, kind })),
  };
}
