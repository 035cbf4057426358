// Canvas drawing that the training scenes share. Lengths are in cells.
import { createCanvas } from '@napi-rs/canvas';

export const TURN = 2 * Math.PI;
export const LETTERS = [...'ROYGBPW'];
/** A sprite is centred on its cell, with room around it for a glow. */
export const SPRITE_CELLS = 1.5;
const SPRITE_PIXELS = 72;

/** `draw` gets a pen whose unit is a cell and whose origin is the cell's middle. */
export function makeSprite(draw) {
  const canvas = createCanvas(SPRITE_PIXELS, SPRITE_PIXELS);
  const pen = canvas.getContext('2d');
  pen.translate(SPRITE_PIXELS / 2, SPRITE_PIXELS / 2);
  pen.scale(SPRITE_PIXELS / SPRITE_CELLS, SPRITE_PIXELS / SPRITE_CELLS);
  pen.lineJoin = 'round';
  draw(pen);
  return canvas;
}

export function stamp(pen, picture, x = 0, y = 0, width = SPRITE_CELLS, height = width) {
  pen.drawImage(picture, x - width / 2, y - height / 2, width, height);
}

/** Runs `draw` with some of the pen's settings changed. */
export function using(pen, settings, draw) {
  pen.save();
  Object.assign(pen, settings);
  draw();
  pen.restore();
}

export const ADDITIVE = { globalCompositeOperation: 'lighter' };

export function trace(pen, corners) {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
}

export function fillShape(pen, corners, style) {
  pen.fillStyle = style;
  trace(pen, corners);
  pen.fill();
}

export function fillDisc(pen, x, y, radius, style) {
  pen.fillStyle = style;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

export const css = ([red, green, blue], alpha = 1) =>
  `rgba(${[red, green, blue].map((level) => Math.round(Math.max(0, Math.min(255, level))))},${alpha.toFixed(3)})`;

export const anyColor = (random, top = 256) => [0, 0, 0].map(() => random.below(top));

/** From -1, black, to 1, white. */
export const lit = (color, light) =>
  color.map((level) => level + ((light > 0 ? 255 : 0) - level) * Math.abs(light));

export function fromHsv(hue, saturation, value) {
  return [5, 3, 1].map((shift) => {
    const place = (shift + (hue + 360) / 60) % 6;
    return 255 * value * (1 - saturation * Math.max(0, Math.min(place, 4 - place, 1)));
  });
}

export function glow(pen, x, y, radius, color, alpha, solid = 0) {
  const fade = pen.createRadialGradient(x, y, solid * radius, x, y, radius);
  fade.addColorStop(0, css(color, alpha));
  fade.addColorStop(1, css(color, 0));
  fillDisc(pen, x, y, radius, fade);
}

export function gradient(pen, [x0, y0, x1, y1], ...styles) {
  const fade = pen.createLinearGradient(x0, y0, x1, y1);
  styles.forEach((style, nth) => fade.addColorStop(nth / (styles.length - 1), style));
  return fade;
}

export const regular = (sides, turn = 0, radiusAt = () => 1) =>
  Array.from({ length: sides }, (_, nth) => {
    const angle = (TURN * (nth + turn)) / sides;
    return [radiusAt(nth) * Math.sin(angle), -radiusAt(nth) * Math.cos(angle)];
  });

export const scaled = (corners, across, down = across) => corners.map(([x, y]) => [x * across, y * down]);

const FONTS = ['bold 40px "DejaVu Sans"', 'bold 40px "DejaVu Sans Mono"', 'bold 40px "DejaVu Serif"'];

/** Centred text. `edge` is the width of its outline, as a share of its size. */
export function write(pen, text, { x = 0, y = 0, size, squeeze = 1, fill, rim, edge = 0.2, font = 0 }) {
  using(pen, { font: FONTS[font], textAlign: 'center', fillStyle: fill, lineWidth: 40 * edge }, () => {
    pen.translate(x, y);
    pen.scale((squeeze * size) / 40, size / 40);
    if (rim) Object.assign(pen, { strokeStyle: rim }).strokeText(text, 0, 14.5);
    pen.fillText(text, 0, 14.5);
  });
}

export function canvasOf({ width, height, data }) {
  const canvas = createCanvas(width, height);
  const pixels = canvas.getContext('2d').createImageData(width, height);
  pixels.data.set(data);
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas;
}

export function imageOf(canvas) {
  const { width, height, data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}
