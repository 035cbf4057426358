import type { Image, Point, Rectangle } from './picture.js';

export type Ink = readonly [red: number, green: number, blue: number];

/** Five dots square, a row to a word. Only what an overlay writes. */
const GLYPHS: Record<string, string> = {
  R: '####. #...# ####. #..#. #...#',
  O: '.###. #...# #...# #...# .###.',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  G: '.#### #.... #..## #...# .###.',
  B: '####. #...# ####. #...# ####.',
  P: '####. #...# ####. #.... #....',
  W: '#...# #...# #.#.# ##.## #...#',
  H: '#...# #...# ##### #...# #...#',
  '?': '.###. #...# ..##. ..... ..#..',
  '.': '..... ..... ..... .##.. .##..',
  f: '..##. .#... ####. .#... .#...',
  '*': '..#.. ..#.. ##### ..#.. ..#..',
  x: '..... .#.#. ..#.. .#.#. .....',
  c: '..... .###. .#... .###. .....',
  t: '.#... ####. .#... .#... ..##.',
  '!': '..#.. ..#.. ..#.. ..... ..#..',
};
const GLYPH_DOTS = 5;
const PLATE: Ink = [0, 0, 0];

/** Writes on a black plate, whose top left is `at`. Each dot is `dot` pixels square. */
export function drawText(image: Image, text: string, at: Point, dot: number, ink: Ink): void {
  const advance = (GLYPH_DOTS + 1) * dot;
  fill(image, { ...at, width: text.length * advance + dot, height: advance + dot }, PLATE);
  [...text].forEach((character, place) => {
    GLYPHS[character].split(' ').forEach((dots, row) => {
      for (let col = 0; col < GLYPH_DOTS; col++) {
        const [x, y] = [at.x + place * advance + (col + 1) * dot, at.y + (row + 1) * dot];
        if (dots[col] === '#') fill(image, { x, y, width: dot, height: dot }, ink);
      }
    });
  });
}

export function drawLine(image: Image, from: Point, to: Point, thickness: number, ink: Ink): void {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)));
  for (let step = 0; step <= steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps - thickness / 2;
    const y = from.y + ((to.y - from.y) * step) / steps - thickness / 2;
    fill(image, { x, y, width: thickness, height: thickness }, ink);
  }
}

function fill(image: Image, area: Rectangle, ink: Ink): void {
  const [left, top] = [Math.round(area.x), Math.round(area.y)];
  for (let y = Math.max(0, top); y < Math.min(image.height, top + area.height); y++) {
    for (let x = Math.max(0, left); x < Math.min(image.width, left + area.width); x++) {
      image.data.set(ink, (y * image.width + x) * 4);
    }
  }
}
