import type { Corner } from '../grid/gem-cuts.js';
import type { Image, Point } from './picture.js';

/** Paints smooth shapes on a picture. Lengths are in units of `scale` pixels, from `origin`. */
export class Brush {
  constructor(
    private readonly image: Image,
    private readonly origin: Point,
    private readonly scale: number,
  ) {}

  /** A brush whose origin is at that place, and whose unit is that long. */
  at(x: number, y: number, unit = 1): Brush {
    const { image, origin, scale } = this;
    return new Brush(image, { x: origin.x + x * scale, y: origin.y + y * scale }, unit * scale);
  }

  /** `grown` rounds the shape outwards by that much. */
  fill(corners: readonly Corner[], ink: readonly number[], grown = 0): void {
    const closed = [...corners, corners[0]];
    this.paint(corners, grown, ink, (x, y) => (isInside(closed, x, y) ? -1 : 1) * distanceTo(closed, x, y));
  }

  /** A single point makes a disc. */
  stroke(points: readonly Corner[], width: number, ink: readonly number[]): void {
    this.paint(points, width / 2, ink, (x, y) => distanceTo(points, x, y));
  }

  private paint(
    points: readonly Corner[],
    reach: number,
    ink: readonly number[],
    distance: (x: number, y: number) => number,
  ): void {
    const { image, origin, scale } = this;
    const span = (axis: 0 | 1, start: number, size: number): number[] => {
      const places = points.map((point) => start + point[axis] * scale);
      const margin = reach * scale + 1;
      return [
        Math.max(0, Math.floor(Math.min(...places) - margin)),
        Math.min(size, Math.max(...places) + margin),
      ];
    };
    const [[left, right], [top, bottom]] = [span(0, origin.x, image.width), span(1, origin.y, image.height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const outside = distance((x + 0.5 - origin.x) / scale, (y + 0.5 - origin.y) / scale) - reach;
        const cover = Math.min(1, 0.5 - outside * scale);
        if (cover <= 0) continue;
        const at = (y * image.width + x) * 4;
        for (let channel = 0; channel < 3; channel++)
          image.data[at + channel] += Math.round((ink[channel] - image.data[at + channel]) * cover);
      }
    }
  }
}

function distanceTo(points: readonly Corner[], x: number, y: number): number {
  let least = Infinity;
  for (let nth = 0; nth < points.length; nth++) {
    const from = points[Math.max(0, nth - 1)];
    const [toX, toY] = [points[nth][0] - from[0], points[nth][1] - from[1]];
    const [atX, atY] = [x - from[0], y - from[1]];
    const along = Math.max(0, Math.min(1, (atX * toX + atY * toY) / (toX * toX + toY * toY) || 0));
    least = Math.min(least, (atX - along * toX) ** 2 + (atY - along * toY) ** 2);
  }
  return Math.sqrt(least);
}

/** A ray from a point inside crosses the outline an odd number of times. */
function isInside(closed: readonly Corner[], x: number, y: number): boolean {
  let inside = false;
  for (let nth = 1; nth < closed.length; nth++) {
    const [from, to] = [closed[nth - 1], closed[nth]];
    const crosses = from[1] > y !== to[1] > y;
    if (crosses && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) inside = !inside;
  }
  return inside;
}
