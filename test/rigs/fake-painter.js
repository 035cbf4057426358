import { createCanvas } from '@napi-rs/canvas';
import { drawPracticeGem, loadPracticeArt } from './practice-art.js';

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
    const sprite = spriteOf(gem, ms, size, dim);
    fill(boxAt(gem.x, gem.y, size), board, (row) => sprite.subarray(row * size, (row + 1) * size));
  }
  for (const cover of covers) fill(cover, area, cover.bgr);
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

const opaque = (bgr) => bgr | 0xff000000;
const sprites = new Map();

const art = loadPracticeArt();

function spriteOf(gem, ms, size, dim) {
  const phase = gem.kind === 'hypercube' ? (Math.floor(ms / 120) % 4) / 32 : 0;
  const key = `${gem.color} ${gem.kind} ${gem.number} ${phase} ${size} ${dim}`;
  if (size > 0 && !sprites.has(key)) {
    const pen = createCanvas(size, size).getContext('2d');
    pen.fillStyle = '#1d1d1d';
    pen.fillRect(0, 0, size, size);
    pen.setTransform(size, 0, 0, size, size / 2, size / 2);
    drawPracticeGem(art, pen, gem, phase);
    const bytes = Uint8Array.from(pen.getImageData(0, 0, size, size).data, (value, at) =>
      at % 4 < 3 && dim ? 0.55 * value : value,
    );
    sprites.set(key, new Int32Array(bytes.buffer));
  }
  return sprites.get(key);
}
