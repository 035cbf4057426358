import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { BLITZ_CELLS, blitzCellName } from './blitz-cells.js';

/** Paints an area of a screen that shows `scene`. Every place is in pixels. */
export function paintScreen(area, { board, gems, dim, covers, ms }) {
  const { width, height } = area;
  const pixels = new Int32Array(width * height).fill(opaque(0x503a28));
  const fill = (box, clip, rowOf) => {
    const left = Math.max(box.x, clip.x, area.x);
    const right = Math.min(box.x + box.width, clip.x + clip.width, area.x + width);
    const bottom = Math.min(box.y + box.height, clip.y + clip.height, area.y + height);
    for (let y = Math.max(box.y, clip.y, area.y); y < bottom && left < right; y++) {
      const at = (y - area.y) * width - area.x;
      if (typeof rowOf === 'number') pixels.fill(opaque(rowOf), at + left, at + right);
      else pixels.set(rowOf(y - box.y).subarray(left - box.x, right - box.x), at + left);
    }
  };
  const cell = board.width / 8;
  const boxAt = (x, y, size) => ({
    x: Math.round(board.x + x * cell + (cell - size) / 2),
    y: Math.round(board.y + y * cell + (cell - size) / 2),
    width: size,
    height: size,
  });
  fill(board, area, dim ? 0x101010 : 0x1d1d1d);
  for (const gem of gems) {
    const size = Math.round(cell * (1 - gem.shrunk));
    const sprite = spriteOf(blitzCellName(gem, ms), size, dim);
    fill(boxAt(gem.x, gem.y, size), board, (row) => sprite.subarray(row * size, (row + 1) * size));
  }
  for (const cover of covers) fill(cover, area, cover.bgr);
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

const opaque = (bgr) => bgr | 0xff000000;
const sprites = new Map();

function spriteOf(name, size, dim) {
  const key = `${name} ${size} ${dim}`;
  if (!sprites.has(key)) {
    const { width, data } = PNG.sync.read(readFileSync(path.join(BLITZ_CELLS, `${name}.png`)));
    const source = (place) => Math.floor(((place + 0.5) * width) / size);
    const bytes = Uint8Array.from({ length: size * size * 4 }, (_, at) => {
      const from = (source(Math.floor(at / 4 / size)) * width + source((at >> 2) % size)) * 4;
      return at % 4 === 3 ? 255 : data[from + (at % 4)] * (dim ? 0.55 : 1);
    });
    sprites.set(key, new Int32Array(bytes.buffer));
  }
  return sprites.get(key);
}
