import { gemColor } from '../art/cut-gems.js';
import { anyColor, css, fillDisc, glow, gradient, LETTERS, lit, using, write } from '../art/pen.js';

const TEXT = 'Game paused Options Back to game Restart Your score 12,450 OK Cancel Play again Level up'.split(
  ' ',
);

/** Draws a window somewhere over the board, and gives its rectangle in cells. */
export function drawCover(pen, random) {
  const [width, height] = [random.between(2, 9), random.between(1, 9)];
  const [x, y] = [width, height].map((length) => random.between(-1, 9 - length));
  const area = random() < 0.3 ? [x, y, width, height].map(Math.round) : [x, y, width, height];
  using(pen, {}, () => {
    pen.beginPath();
    pen.roundRect(...area, random.pick([0, 0, 0.2]));
    pen.clip();
    drawPanel(pen, area, random);
  });
  return { x: area[0], y: area[1], width: area[2], height: area[3] };
}

function drawPanel(pen, [x, y, width, height], random) {
  const anyGemColor = () => gemColor(random.pick(LETTERS), random);
  const color = random.pick([anyColor(random), anyColor(random, 70), anyGemColor(), [244, 244, 244]]);
  pen.fillStyle = gradient(
    pen,
    [0, y, 0, y + height],
    css(color),
    css(lit(color, random.pick([0, 0, -0.5]))),
  );
  pen.fillRect(x, y, width, height);
  for (let nth = random.pick([0, 0, 60]); nth > 0; nth--) {
    glow(
      pen,
      x + random() * width,
      y + random() * height,
      random.between(0.1, 0.6),
      lit(color, random.between(-0.6, 0.3)),
      0.8,
    );
  }
  const ink = css(random.pick([[255, 255, 255], [0, 0, 0], anyGemColor()]));
  const size = random.between(0.2, 0.8);
  for (let line = y + size; line < y + height * random.between(0.3, 1.2); line += 1.4 * size) {
    const words = Array.from({ length: 1 + random.below(6) }, () => random.pick(TEXT)).join(' ');
    write(pen, words, { x: x + width / 2, y: line, size, fill: ink, font: random.below(3) });
  }
  for (let nth = random.below(6); nth > 0; nth--) {
    const [left, top, face] = [x + random() * width, y + random() * height, anyGemColor()];
    pen.fillStyle = gradient(
      pen,
      [0, top - 0.4, 0, top + 0.4],
      css(lit(face, random.pick([0, 0.4]))),
      css(lit(face, -0.3)),
    );
    if (random() < 0.6) fillDisc(pen, left, top, random.between(0.25, 0.5), pen.fillStyle);
    else {
      pen.fillRect(left - 1.2, top - 0.35, 2.4, 0.7);
      write(pen, random.pick(TEXT), { x: left, y: top, size: 0.4, fill: ink });
    }
  }
  if (random() < 0.5)
    Object.assign(pen, {
      lineWidth: random.between(0.05, 0.3),
      strokeStyle: css(anyColor(random)),
    }).strokeRect(x, y, width, height);
}
