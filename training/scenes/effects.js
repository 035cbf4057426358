// What a game draws over its gems. A gem under any of these is still to be read, if it shows.
import { gemColor } from '../art/cut-gems.js';
import {
  ADDITIVE,
  css,
  fillShape,
  glow,
  LETTERS,
  lit,
  regular,
  trace,
  TURN,
  using,
  write,
} from '../art/pen.js';

const WHITE = [255, 255, 255];
const WORDS = ['GO!', 'GOOD', 'EXCELLENT!', 'AWESOME!', 'TIME UP', 'LEVEL 4', '1:00', 'x3', 'BLAZING SPEED'];

export function drawEffects(pen, random) {
  const repeat = (chance, most, draw) => {
    for (let left = random() < chance ? 1 + random.below(most) : 0; left > 0; left--) {
      const place = { x: random.between(0, 8), y: random.between(0, 8) };
      using(pen, {}, () => draw(pen, place, gemColor(random.pick(LETTERS), random), random));
    }
  };
  repeat(0.5, 3, drawBrackets);
  repeat(0.25, 2, drawHint);
  repeat(0.2, 2, drawFireball);
  repeat(0.12, 3, drawBolt);
  repeat(0.3, 3, drawShards);
  repeat(0.55, 9, drawScore);
  repeat(0.1, 1, drawBanner);
  repeat(0.1, 1, drawPointer);
}

const toCell = (pen, { x, y }) => pen.translate(Math.floor(x) + 0.5, Math.floor(y) + 0.5);

function drawBrackets(pen, place, _, random) {
  toCell(pen, place);
  const style = css(
    random.pick([WHITE, [255, 130, 20], [120, 230, 255], [200, 200, 200]]),
    random.between(0.5, 1),
  );
  const [arm, thick, isSolid] = [random.between(0.18, 0.3), random.between(0.04, 0.1), random() < 0.3];
  const inside = isSolid
    ? []
    : [
        [arm, thick],
        [thick, thick],
        [thick, arm],
      ];
  for (let corner = 0; corner < 4; corner++, pen.rotate(TURN / 4)) {
    fillShape(
      pen,
      [[0, 0], [arm, 0], ...inside, [0, arm]].map(([x, y]) => [x - 0.5, y - 0.5]),
      style,
    );
  }
}

function drawHint(pen, place, _, random) {
  toCell(pen, place);
  const reach = random.between(0.2, 0.5);
  Object.assign(pen, { lineWidth: 0.05, strokeStyle: css(WHITE, random.between(0.4, 1)) });
  if (random() < 0.3)
    return using(pen, ADDITIVE, () => glow(pen, 0, 0, 0.8, [255, 240, 200], random.between(0.1, 0.4), 0.5));
  for (let side = 0; side < 4; side++, pen.rotate(TURN / 4)) {
    fillShape(
      pen,
      [
        [0, reach],
        [-0.14, reach + 0.3],
        [0.14, reach + 0.3],
      ],
      'rgba(0,0,0,0.4)',
    );
    pen.closePath();
    pen.stroke();
  }
}

function drawFireball(pen, { x, y }, _, random) {
  if (random() < 0.5) Object.assign(pen, ADDITIVE);
  const [radius, alpha] = [random.between(0.7, 1.8), random.between(0.15, 1)];
  glow(
    pen,
    x,
    y,
    radius,
    random.pick([
      [255, 130, 20],
      [200, 90, 20],
      [140, 130, 120],
    ]),
    alpha,
    random.between(0, 0.7),
  );
  glow(pen, x, y, radius * 0.55, [255, 240, 190], alpha * random());
}

function drawBolt(pen, { x, y }, color, random) {
  const [across, down] = random.pick([[1, 0], [0, 1], ...regular(1, random())]);
  const points = Array.from({ length: 40 }, (_, nth) => (nth - 20) * 0.35).map((along) => [
    Math.floor(x) + 0.5 + along * across + random.between(-0.15, 0.15),
    Math.floor(y) + 0.5 + along * down + random.between(-0.15, 0.15),
  ]);
  trace(pen, points);
  Object.assign(pen, { lineWidth: random.between(0.1, 0.4), strokeStyle: css(color, 0.4) }).stroke();
  Object.assign(pen, { lineWidth: random.between(0.03, 0.1), strokeStyle: css(lit(color, 0.8)) }).stroke();
}

function drawShards(pen, { x, y }, color, random) {
  for (let nth = 0; nth < 20; nth++) {
    const [left, top, size] = [
      x + random.between(-1.5, 1.5),
      y + random.between(-1.5, 1.5),
      random.between(0.03, 0.11),
    ];
    const corners = regular(random.pick([3, 4]), random(), () => size).map(([u, v]) => [left + u, top + v]);
    fillShape(pen, corners, css(lit(color, random.between(-0.2, 0.8))));
  }
}

function drawScore(pen, place, color, random) {
  pen.globalAlpha = Math.min(1, random.between(0.2, 1.8));
  const [fill, rim] = random.pick([
    [css(color), '#140a20'],
    [css(lit(color, 0.5)), random.pick(['#140a20', undefined])],
    ['#fff', '#222'],
    ['#eee', random.pick(['#eee', undefined])],
    ['rgba(0,0,0,0.5)', css(color)],
  ]);
  const points = 50 * Math.ceil(random() ** 3 * 600 + 2);
  write(pen, String(points), {
    ...place,
    size: random.between(0.35, 0.7),
    squeeze: random.between(0.7, 1),
    fill,
    rim,
    edge: random.between(0.08, 0.22),
    font: random.below(2),
  });
}

function drawBanner(pen, { y }, color, random) {
  pen.globalAlpha = Math.min(1, random.between(0.3, 2));
  const fill = css(lit(color, random.between(-0.4, 0.6)));
  write(pen, random.pick(WORDS), {
    x: 4,
    y,
    size: 0.7 + 2.5 * random() ** 3,
    squeeze: 0.8,
    fill,
    rim: '#201020',
    edge: 0.1,
    font: random.below(3),
  });
}

function drawPointer(pen, { x, y }, _, random) {
  const size = random.between(0.3, 0.6);
  const arrow = [
    [0, 0],
    [0, 1],
    [0.25, 0.75],
    [0.45, 1.1],
    [0.55, 1.05],
    [0.4, 0.7],
    [0.7, 0.7],
  ];
  fillShape(
    pen,
    arrow.map(([u, v]) => [x + u * size, y + v * size]),
    '#fff',
  );
  Object.assign(pen, { lineWidth: 0.025, strokeStyle: '#000' }).stroke();
}
