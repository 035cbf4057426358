// Things that look somewhat like a board, or that get in its way.
import { createImage, fill, paint } from './canvas.js';

const { abs, hypot, max, sin } = Math;

// prettier-ignore
const GEM_COLORS = [
  [240, 25, 51], [240, 110, 20], [254, 234, 33], [7, 190, 26], [12, 136, 254], [233, 14, 233], [238, 238, 238],
];
const SHAPES = [
  (u, v) => max(abs(u), abs(v)) < 0.95,
  (u, v) => hypot(u, v) < 1,
  (u, v) => abs(u) + abs(v) < 1,
  (u, v) => u ** 4 + v ** 4 < 1,
  (u, v) => 2 * abs(u) < 1 - v,
  (u, v) => 2 * abs(u) < 1 + v,
  (u) => abs(u) < 0.8,
];

const anyColor = (random, top = 256) => [0, 0, 0].map(() => random.below(top));
const shaded = (color, light) => color.map((level) => level * light);

/** A bot's preview or a terminal view: flat tiles, with or without gaps, or a flat sign for each colour. */
export function drawFlatGrid(image, { x, y, pitch }, random) {
  const size = pitch * random.pick([1, 0.9, 0.8, 0.7]);
  const signs = random() < 0.5;
  fill(image, { x, y, width: 8 * pitch, height: 8 * pitch }, [16, 16, 16]);
  for (let index = 0; index < 64; index++) {
    const kind = random.below(GEM_COLORS.length);
    const area = { x: x + (index % 8) * pitch, y: y + (index >> 3) * pitch, width: size, height: size };
    paint(image, area, (u, v) => (!signs || SHAPES[kind](u, v)) && GEM_COLORS[kind]);
  }
}

/** Glossy icons in gem colours, of one shape or of many, some with a white emblem or a caption. */
export function drawIcons(image, { x, y, pitch, columns = 8, rows = 8 }, random) {
  const size = pitch * (0.6 + 0.2 * random());
  const shapes = random() < 0.5 ? SHAPES : [random.pick(SHAPES)];
  const [emblems, captions] = [random() < 0.5, random() < 0.5];
  for (let index = 0; index < columns * rows; index++) {
    const [left, top] = [x + (index % columns) * pitch, y + Math.floor(index / columns) * pitch];
    const [color, shape, emblem] = [random.pick(GEM_COLORS), random.pick(shapes), random.pick(SHAPES)];
    paint(image, { x: left, y: top, width: size, height: size }, (u, v) => {
      if (emblems && emblem(3 * u, 3 * v)) return [255, 255, 255];
      return shape(u, v) && shaded(color, 0.8 - 0.2 * v);
    });
    const caption = { x: left, y: top + size + 2, width: size, height: pitch / 8 };
    if (captions) drawWriting(image, caption, caption.height, [235, 235, 235], random);
  }
}

/** A window: flat, graded or mottled, with text and perhaps a row of round buttons. */
export function drawDialog(image, area, random) {
  const color = random.pick([anyColor(random), anyColor(random, 70), random.pick(GEM_COLORS)]);
  const wave = 10 + 60 * random();
  const light = random.pick([
    undefined,
    (u, v) => 0.75 - 0.25 * v,
    (u, v) => 0.65 + 0.25 * sin(wave * u) * sin(wave * v) + 0.1 * random(),
  ]);
  if (light) paint(image, area, (u, v) => shaded(color, light(u, v)));
  else fill(image, area, color);
  const ink = random.pick([[255, 255, 255], [0, 0, 0], random.pick(GEM_COLORS)]);
  const page = { x: area.x + 8, y: area.y + 8, width: area.width - 16, height: area.height * 0.5 };
  drawWriting(image, page, 7 + random.below(22), ink, random);
  const size = 24 + random.below(16);
  const count = random.below(5);
  for (
    let nth = 0, x = page.x + random.below(40);
    nth < count && x + size < page.x + page.width;
    nth++, x += 40
  ) {
    const face = random.pick(GEM_COLORS);
    const button = { x, y: area.y + area.height - size - 8, width: size, height: size };
    paint(image, button, (u, v) => hypot(u, v) < 1 && shaded(face, light ? 0.8 - 0.2 * v : 1));
  }
}

/** Strokes that are to the eye what lines of text are. */
function drawWriting(image, area, size, ink, random) {
  const [stroke, width] = [max(1, size / 6), size * 0.6];
  for (let y = area.y; y + size <= area.y + area.height + 0.01; y += size * 1.5) {
    for (let x = area.x; x + width <= area.x + area.width; x += size * 0.8) {
      if (random() < 0.15) continue;
      for (const part of [0, 1])
        fill(
          image,
          { x: x + part * (width - stroke), y, width: stroke, height: size * random.pick([0.5, 1]) },
          ink,
        );
      fill(image, { x, y: y + (random.below(3) * (size - stroke)) / 2, width, height: stroke }, ink);
    }
  }
}

/** A wallpaper under icons, windows and a flat grid of colours. */
export function drawDesktop(width, height, random) {
  const image = createImage(width, height);
  const paper = anyColor(random, 140);
  for (let y = 0; y < height; y += 4)
    fill(image, { x: 0, y, width, height: 4 }, shaded(paper, 1 - y / height / 2));
  const anywhere = () => ({ x: random.below(width) - 100, y: random.below(height) - 100 });
  for (let screenful = 0; screenful < (width * height) / (1920 * 1080); screenful++) {
    for (let nth = 0; nth < 9; nth++) {
      drawDialog(
        image,
        { ...anywhere(), width: 200 + random.below(500), height: 150 + random.below(350) },
        random,
      );
    }
    drawIcons(image, { ...anywhere(), pitch: 48 + random.below(32), columns: 4 + random.below(8) }, random);
    drawFlatGrid(image, { ...anywhere(), pitch: 24 + random.below(20) }, random);
  }
  return image;
}
