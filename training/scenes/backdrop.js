import { anyColor, css, glow, gradient, lit, using } from '../art/pen.js';

/** Paints scenery over the whole canvas, a board of squares from 0 to 8, and often a frame. */
export function drawBackdrop(pen, pictures, random) {
  drawScenery(pen, pictures, random);
  const isBlazing = random() < 0.06;
  const alpha = random.pick([1, 1, random.between(0.55, 0.9), random.between(0.55, 0.9)]);
  const tint = isBlazing
    ? [random.between(20, 90), random.between(10, 35), 0]
    : anyColor(random, random.pick([1, 12, 30]));
  const dark = random.between(0, 45);
  const step = random() < 0.12 ? 0 : random.between(6, 40);
  for (let cell = 0; cell < 64; cell++) {
    const [x, y] = [cell % 8, cell >> 3];
    pen.fillStyle = css(
      tint.map((level) => level + dark + ((x + y) % 2) * step),
      alpha,
    );
    pen.fillRect(x, y, 1, 1);
  }
  if (isBlazing)
    for (let x = 0; x < 8; x += 0.2) glow(pen, x, 8.05, random.between(0.2, 0.45), [255, 170, 40], 0.7);
  if (random() < 0.7) drawFrame(pen, random);
}

function drawScenery(pen, pictures, random) {
  pen.fillStyle = gradient(
    pen,
    [0, -1, random.below(8), 9],
    css(anyColor(random)),
    css(anyColor(random, 120)),
  );
  pen.fillRect(-1, -1, 10, 10);
  if (random() < 0.6) {
    // Enlarged so far that no gem in it could be taken for one of ours.
    const picture = random.pick(pictures);
    const side = Math.min(picture.width, picture.height) * random.between(0.12, 0.25);
    const [x, y] = [picture.width, picture.height].map((length) => random() * (length - side));
    pen.drawImage(picture, x, y, side, side, -1, -1, 10, 10);
  }
  for (let nth = random.below(10); nth > 0; nth--) {
    const [x, y] = [random.between(-1, 9), random.between(-1, 9)];
    glow(pen, x, y, random.between(0.3, 2), anyColor(random), random(), random.pick([0, 0.9]));
  }
}

function drawFrame(pen, random) {
  const [color, gap] = [anyColor(random), random.between(0, 0.12)];
  for (const [width, light] of [
    [random.between(0.1, 0.5), -0.4],
    [0.06, 0.3],
  ]) {
    using(pen, { lineWidth: width, strokeStyle: css(lit(color, light)) }, () => {
      const out = gap + width / 2;
      pen.strokeRect(-out, -out, 8 + 2 * out, 8 + 2 * out);
    });
  }
}
