// Plain drawing on RGBA pictures, for the scenes that the tests and the benchmark make up.
import jpeg from 'jpeg-js';

// Inside Jest's sandbox every look-up of a global is slow, and these run for each pixel.
const { abs, ceil, floor, max, min, round } = Math;

export function createImage(width, height, color = [0, 0, 0]) {
  const image = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  fill(image, { x: 0, y: 0, width, height }, color);
  return image;
}

export const copyOf = (image) => ({ ...image, data: new Uint8ClampedArray(image.data) });

export function fill(image, { x, y, width, height }, [red, green, blue]) {
  const pixels = new Uint32Array(image.data.buffer, image.data.byteOffset, image.width * image.height);
  const [pixel] = new Uint32Array(Uint8ClampedArray.of(red, green, blue, 255).buffer);
  const [left, right] = [max(0, round(x)), min(image.width, round(x + width))];
  for (let row = max(0, round(y)); left < right && row < min(image.height, round(y + height)); row++) {
    pixels.fill(pixel, row * image.width + left, row * image.width + right);
  }
}

/** `shade(u, v, old)` gives a colour or nothing, with u and v running from -1 to 1 across the area. */
export function paint(image, { x, y, width, height }, shade) {
  const { data } = image;
  for (let row = max(0, round(y)); row < min(image.height, round(y + height)); row++) {
    for (let col = max(0, round(x)); col < min(image.width, round(x + width)); col++) {
      const at = 4 * (row * image.width + col);
      const [u, v] = [(2 * (col + 0.5 - x)) / width - 1, (2 * (row + 0.5 - y)) / height - 1];
      const color = shade(u, v, [data[at], data[at + 1], data[at + 2]]);
      if (color) [data[at], data[at + 1], data[at + 2]] = color;
    }
  }
}

export function paste(image, piece, x, y) {
  const [left, right] = [max(0, -x), min(piece.width, image.width - x)];
  for (let row = max(0, -y); left < right && row < min(piece.height, image.height - y); row++) {
    const line = piece.data.subarray(4 * (row * piece.width + left), 4 * (row * piece.width + right));
    image.data.set(line, 4 * ((y + row) * image.width + x + left));
  }
}

export function crop(image, { x, y, width, height }) {
  const piece = createImage(width, height);
  paste(piece, image, -x, -y);
  return piece;
}

/** Bilinear, and averaging when it shrinks, as a browser's zoom is. */
export function scale(image, across, down = across) {
  return stretchAndTurn(stretchAndTurn(image, across), down);
}

/** Scales the rows and writes them as columns, so that two passes scale both ways. */
function stretchAndTurn({ width, height, data }, factor) {
  const result = createImage(height, round(width * factor));
  const reach = max(1, 1 / factor);
  for (let to = 0; to < result.height; to++) {
    const centre = (to + 0.5) / factor - 0.5;
    const [first, last] = [max(0, ceil(centre - reach)), min(width - 1, floor(centre + reach))];
    for (let row = 0; row < height; row++) {
      let red = 0,
        green = 0,
        blue = 0,
        total = 0;
      for (let from = first; from <= last; from++) {
        const weight = 1 - abs(from - centre) / reach;
        const at = 4 * (row * width + from);
        red += weight * data[at];
        green += weight * data[at + 1];
        blue += weight * data[at + 2];
        total += weight;
      }
      const at = 4 * (to * height + row);
      result.data[at] = red / total;
      result.data[at + 1] = green / total;
      result.data[at + 2] = blue / total;
    }
  }
  return result;
}

export const compress = (image, quality) =>
  jpeg.decode(jpeg.encode(image, quality).data, { useTArray: true });

export function tint(image, gains) {
  const result = copyOf(image);
  for (let at = 0; at < result.data.length; at++) if (at % 4 < 3) result.data[at] *= gains[at % 4];
  return result;
}

/** As a capture of an HDR screen gives: saturation 0.6, and levels from 40 to 231. */
export function washOut(image) {
  const result = copyOf(image);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    const grey = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
    for (let to = at; to < at + 3; to++)
      result.data[to] = 40 + (191 / 255) * (grey + 0.6 * (data[to] - grey));
  }
  return result;
}

/** A seeded source of numbers from 0 to 1, with `below`, `between` and `pick`. */
export function createRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  random.below = (limit) => floor(random() * limit);
  random.between = (least, most) => least + random() * (most - least);
  random.pick = (items) => items[random.below(items.length)];
  return random;
}
