/** Samples each way across a cell. At 40 px that is every second pixel, which still meets a flame's rim. */
export const GRID = 20;
export const MIDDLE = (GRID - 1) / 2;

/** One cell, resampled to the same size whatever the board's, and colour-corrected. */
export interface Patch {
  /** 0xRRGGBB. */
  colors: Int32Array;
  tones: Uint16Array;
}

export const createPatch = (): Patch => ({
  colors: new Int32Array(GRID * GRID),
  tones: new Uint16Array(GRID * GRID),
});

export const redOf = (color: number): number => color >> 16;
export const greenOf = (color: number): number => (color >> 8) & 255;
export const blueOf = (color: number): number => color & 255;
export const valueOf = (color: number): number => Math.max(redOf(color), greenOf(color), blueOf(color));
export const whitenessOf = (color: number): number => Math.min(redOf(color), greenOf(color), blueOf(color));

/** The samples that pass a test of x and y, in cells from the middle. */
export function zoneOf(holds: (x: number, y: number) => boolean): Uint16Array {
  return new Uint16Array(GRID * GRID)
    .map((_, at) => at)
    .filter((at) => holds(((at % GRID) - MIDDLE) / GRID, (Math.floor(at / GRID) - MIDDLE) / GRID));
}

/** The share of a zone, moved by `shift` samples, that has any of the tones. */
export function shareOf({ tones }: Patch, zone: Uint16Array, tone: number, shift = 0): number {
  let count = 0;
  for (let nth = 0; nth < zone.length; nth++) count += (0 - (tones[zone[nth] + shift] & tone)) >>> 31;
  return count / zone.length;
}
