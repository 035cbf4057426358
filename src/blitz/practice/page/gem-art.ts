import type { ColorLetter } from '../../../grid/colors.js';

/** Draws a cut gem. The context's unit is one cell, and its origin is the cell's centre. */
export function drawGem(pen: CanvasRenderingContext2D, color: ColorLetter): void {
  const { outline, table } = CUTS[color];
  const middleY = outline.reduce((sum, [, y]) => sum + y, 0) / outline.length;
  const inner = outline.map(([x, y]): Corner => [x * table, middleY + (y - middleY) * table]);

  pen.fillStyle = tone(color, 0);
  trace(pen, outline);
  pen.fill();

  outline.forEach((corner, index) => {
    const next = (index + 1) % outline.length;
    const facing = Math.atan2(corner[0] - outline[next][0], outline[next][1] - corner[1]);
    const light = Math.cos(facing - LIGHT_DIRECTION);
    const foot: Corner = [(inner[index][0] + inner[next][0]) / 2, (inner[index][1] + inner[next][1]) / 2];
    fillFacet(pen, [corner, outline[next], inner[next], inner[index]], tone(color, 0.5 * light + 0.1));
    fillFacet(pen, [corner, outline[next], foot], tone(color, 0.55 * light - 0.15));
  });

  const face = pen.createLinearGradient(-0.2, middleY - 0.2, 0.2, middleY + 0.2);
  face.addColorStop(0, tone(color, 0.4));
  face.addColorStop(0.5, tone(color, 0.05));
  face.addColorStop(1, tone(color, -0.15));
  fillFacet(pen, inner, face);

  pen.lineJoin = 'round';
  pen.lineWidth = 0.02;
  pen.strokeStyle = tone(color, -0.45);
  trace(pen, outline);
  pen.stroke();
}

/** The gem's colour, from -1 (in shadow) to 1 (lit). */
export function tone(color: ColorLetter, light: number): string {
  const towards = light > 0 ? 255 : 0;
  const share = Math.abs(light) * (light > 0 ? 0.55 : 0.6);
  return `rgb(${CUTS[color].rgb.map((value) => value + (towards - value) * share).join(' ')})`;
}

export function outlineOf(color: ColorLetter): readonly Corner[] {
  return CUTS[color].outline;
}

export function trace(pen: CanvasRenderingContext2D, corners: readonly Corner[]): void {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  pen.closePath();
}

export function fillFacet(
  pen: CanvasRenderingContext2D,
  corners: readonly Corner[],
  fill: string | CanvasGradient,
): void {
  pen.fillStyle = fill;
  trace(pen, corners);
  pen.fill();
}

export type Corner = readonly [x: number, y: number];

const LIGHT_DIRECTION = (-3 * Math.PI) / 4;

/** Mirrors the right half of an outline, given clockwise from the top. */
function mirrored(...half: Corner[]): Corner[] {
  return [
    ...half,
    ...half
      .filter(([x]) => x > 0)
      .map(([x, y]): Corner => [-x, y])
      .reverse(),
  ];
}

function regular(sides: number, radius: number, turn: number): Corner[] {
  return Array.from({ length: sides }, (_, index) => {
    const angle = ((index + turn) / sides) * 2 * Math.PI;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

// Each colour has a shape of its own, so that colour is never the only signal.
const CUTS: Record<ColorLetter, { rgb: number[]; outline: Corner[]; table: number }> = {
  R: {
    rgb: [240, 24, 56],
    outline: mirrored([0.26, -0.37], [0.37, -0.26], [0.37, 0.26], [0.26, 0.37]),
    table: 0.6,
  },
  O: { rgb: [250, 124, 24], outline: regular(6, 0.41, 0), table: 0.55 },
  Y: { rgb: [248, 216, 24], outline: regular(4, 0.42, 0), table: 0.5 },
  G: { rgb: [24, 208, 60], outline: regular(8, 0.4, 0.5), table: 0.58 },
  B: { rgb: [16, 120, 245], outline: mirrored([0.22, -0.37], [0.4, -0.14], [0, 0.41]), table: 0.52 },
  P: { rgb: [212, 28, 216], outline: mirrored([0, -0.4], [0.41, 0.36]), table: 0.48 },
  W: { rgb: [226, 226, 230], outline: regular(12, 0.39, 0.5), table: 0.56 },
};
