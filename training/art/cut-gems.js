// Made-up sets of gems. They keep only what every PopCap game shares: seven colours, each with its shape.
import {
  css,
  fillShape,
  fromHsv,
  glow,
  gradient,
  LETTERS,
  lit,
  makeSprite,
  regular,
  scaled,
  trace,
} from './pen.js';

/** The ranges of hue, saturation and value that the editions span, and somewhat more. */
const COLORS = {
  R: [[-16, 8], [0.65, 1], [0.72, 1]],
  O: [[19, 38], [0.65, 1], [0.78, 1]],
  Y: [[46, 63], [0.62, 1], [0.76, 1]],
  G: [[98, 145], [0.6, 1], [0.62, 1]],
  B: [[184, 226], [0.6, 1], [0.75, 1]],
  P: [[270, 312], [0.48, 1], [0.68, 1]],
  W: [[0, 360], [0, 0.07], [0.72, 0.98]],
}; // prettier-ignore

const mirrored = (...half) => [
  ...half,
  ...scaled(
    half.filter(([x]) => x > 0),
    -1,
    1,
  ).reverse(),
];
const bevelled = (cut) => mirrored([1 - cut, -1], [1, cut - 1], [1, 1 - cut], [1 - cut, 1]);

/** Outlines that reach from -1 to 1. */
export const SHAPES = {
  R: (random) => scaled(bevelled(random.between(0.04, 0.5)), 0.92),
  O: (random) => scaled(regular(6), random.between(1, 1.2), 1.04),
  Y: (random) => scaled(regular(4), random.between(0.9, 1.08), 1.06),
  G: (random) =>
    scaled(
      regular(random.pick([8, 8, 10, 24]), random.pick([0.5, 0.5, 0])),
      1.04,
      random.between(0.94, 1.04),
    ),
  B: (random) =>
    mirrored([random.between(0.35, 0.75), -0.92], [1.02, random.between(-0.65, -0.25)], [0, 1.04]),
  P: (random) =>
    mirrored([random.between(0, 0.06), -1], [random.between(0.92, 1.08), random.between(0.8, 0.96)]),
  W: (random) => regular(random.pick([8, 10, 12, 24]), random.pick([0, 0.5])),
};

export const gemColor = (letter, random) =>
  fromHsv(...COLORS[letter].map((range) => random.between(...range)));

/** One sprite for each letter, all in one style. */
export function cutGems(random) {
  const style = anyStyle(random);
  const cut = (letter) => drawCut(SHAPES[letter](random), gemColor(letter, random), style, random);
  return Object.fromEntries(LETTERS.map((letter) => [letter, [cut(letter)]]));
}

export function anyStyle(random) {
  return {
    radius: random.between(0.35, 0.47),
    contrast: random.between(0.12, 0.6),
    light: random.between(-2.8, -0.6),
    outline: random.pick([0, 0, 0.02, 0.04, 0.09]),
    outlineLight: random.pick([-1, -1, -0.6, -0.3, 0.3]),
    gloss: random() < 0.5 ? random() : 0,
  };
}

export function drawCut(shape, color, style, random) {
  const outline = scaled(shape, style.radius * random.between(0.95, 1.04));
  const shade = (light) => css(lit(color, style.contrast * (light + random.between(-0.45, 0.45))));
  return makeSprite((pen) => {
    fillShape(pen, outline, css(color));
    pen.save();
    pen.clip();
    random.pick([drawTable, drawTable, drawTable, drawPatches])(pen, outline, shade, style, random);
    glow(
      pen,
      random.between(-0.2, 0.1),
      random.between(-0.2, 0),
      random.between(0.1, 0.3),
      [255, 255, 255],
      0.7 * style.gloss,
    );
    pen.restore();
    if (style.outline === 0) return;
    Object.assign(pen, { lineWidth: style.outline, strokeStyle: css(lit(color, style.outlineLight)) });
    trace(pen, outline);
    pen.closePath();
    pen.stroke();
  });
}

/** A flat top, with facets around it. */
function drawTable(pen, outline, shade, { light }, random) {
  const middle = outline.reduce((sum, [, y]) => sum + y, 0) / outline.length;
  const table = random.pick([0, random.between(0.3, 0.75), random.between(0.3, 0.75)]);
  const inner = outline.map(([x, y]) => [x * table, middle + (y - middle) * table]);
  const isSplit = random() < 0.5;
  outline.forEach((corner, nth) => {
    const next = (nth + 1) % outline.length;
    const facing = Math.cos(Math.atan2(corner[0] - outline[next][0], outline[next][1] - corner[1]) - light);
    fillShape(pen, [corner, outline[next], inner[next], inner[nth]], shade(facing));
    if (isSplit) fillShape(pen, [corner, outline[next], inner[nth]], shade(facing - 0.3));
  });
  fillShape(pen, inner, gradient(pen, [-0.2, -0.2, 0.2, 0.2], shade(0.4), shade(-0.3)));
}

/** A mosaic of square facets, upright or turned. */
function drawPatches(pen, _, shade, { light }, random) {
  const size = random.pick([0.16, 0.2, 0.25, 0.5]);
  pen.rotate(random.pick([0, 0, Math.PI / 4]));
  for (let y = -0.5; y < 0.5; y += size) {
    for (let x = -0.5; x < 0.5; x += size) {
      pen.fillStyle = shade(2 * ((x + size / 2) * Math.cos(light) + (y + size / 2) * Math.sin(light)));
      pen.fillRect(x, y, size, size);
    }
  }
}
