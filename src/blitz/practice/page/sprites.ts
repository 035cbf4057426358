import type { Gem } from '../../rules/state.js';
import { drawGem } from './gem-art.js';
import { drawFlameGem, drawHypercube, drawMultiplierGem, drawStarGem } from './special-art.js';

export type Sprite = Pick<Gem, 'color' | 'kind' | 'number'>;

/** The picture of a gem at a moment, one cell in size. */
export type Artwork = (face: Sprite, ms: number) => CanvasImageSource;

/** Our own art. Each frame is drawn once, at the size that it is shown. */
export function ownLook(cellPixels: number): Artwork {
  const sprites = new Map<string, HTMLCanvasElement>();
  return (face, ms) => {
    const { frames, loopMs } = ANIMATIONS[face.kind];
    const frame = Math.floor((ms / loopMs) * frames) % frames;
    const key = `${face.kind} ${face.kind === 'hypercube' ? '' : face.color} ${face.number} ${frame}`;
    const sprite = sprites.get(key) ?? drawSprite(face, frame / frames, cellPixels);
    sprites.set(key, sprite);
    return sprite;
  };
}

const STILL = { frames: 1, loopMs: 1 };
const ANIMATIONS = {
  plain: STILL,
  multiplier: STILL,
  flame: { frames: 10, loopMs: 500 },
  star: { frames: 10, loopMs: 900 },
  hypercube: { frames: 90, loopMs: 4000 },
};

function drawSprite({ color, kind, number }: Sprite, phase: number, size: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size,
    height: size,
  });
  const pen = canvas.getContext('2d')!;
  pen.setTransform(size, 0, 0, size, size / 2, size / 2);
  if (kind === 'flame') drawFlameGem(pen, color, phase);
  else if (kind === 'star') drawStarGem(pen, color, phase);
  else if (kind === 'multiplier') drawMultiplierGem(pen, color, number);
  else if (kind === 'hypercube') drawHypercube(pen, phase);
  else drawGem(pen, color);
  return canvas;
}
