// Bit tricks on half a board: four columns, a byte each, with the top row in the lowest bit.

export function countBits(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The same for two words, in fewer steps than counting each. */
export function countBoth(one: number, other: number): number {
  one = (one - ((one >>> 1) & 0x55555555)) | 0;
  other = (other - ((other >>> 1) & 0x55555555)) | 0;
  const nibbles =
    ((one & 0x33333333) + ((one >>> 2) & 0x33333333) + (other & 0x33333333) + ((other >>> 2) & 0x33333333)) |
    0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export const raised = (bits: number): number => (bits >>> 1) & 0x7f7f7f7f;
export const lowered = (bits: number): number => (bits & 0x7f7f7f7f) << 1;

/** These cells, and every cell above one of them. */
export function andAbove(bits: number): number {
  bits |= (bits >>> 1) & 0x7f7f7f7f;
  bits |= (bits >>> 2) & 0x3f3f3f3f;
  return bits | ((bits >>> 4) & 0x0f0f0f0f);
}

export const TOP_ROW = 0x01010101;

/** Turns a spot into a cell's index in reading order, and back. */
export const transposed = (spot: number): number => ((spot & 7) << 3) | (spot >> 3);
