// What one colour-corrected pixel could be part of, as bits. A table lookup replaces all colour arithmetic.

export const RED = 1;
/** Orange and yellow gems share facets of the same hue, so only their mean tells them apart. */
export const WARM = 2;
export const GREEN = 4;
export const BLUE = 8;
export const PURPLE = 16;
/** Grey to white: the body of a white gem. */
export const GREY = 32;
/** Near white: a multiplier's text, or a star. */
export const SHINE = 64;
export const DARK = 128;
/** The yellow-orange of a flame's rim. */
export const FIRE = 256;
/** The pale blue of a star's halo. */
export const HALO = 512;
/** Tinted, but less than any gem: a hypercube's faces. */
export const DULL = 1024;
export const VIVID = 2048;

/** Indexed by the top five bits of red, green and blue. */
export const TONES = new Uint16Array(1 << 15).map((_, key) =>
  judgeTone(((key >> 10) << 3) + 4, (((key >> 5) & 31) << 3) + 4, ((key & 31) << 3) + 4),
);

export const toneOf = (red: number, green: number, blue: number): number =>
  TONES[((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3)];

/** These bounds define the tones above. They were set on the sample screenshots, with room for JPEG and blur. */
function judgeTone(red: number, green: number, blue: number): number {
  const value = Math.max(red, green, blue);
  if (value < 72) return DARK;
  const saturation = 1 - Math.min(red, green, blue) / value;
  const hue = hueOf(red, green, blue);
  let tone = value < 104 ? DARK : 0;
  if (saturation > 0.33) tone |= familyOf(hue);
  if (saturation < 0.25 && value > 96) tone |= GREY;
  if (saturation < 0.22 && value > 200) tone |= SHINE;
  if (saturation > 0.4 && value > 135 && hue > 22 && hue < 66) tone |= FIRE;
  if (saturation > 0.14 && saturation < 0.62 && hue > 185 && hue < 250) tone |= HALO;
  if (saturation > 0.13 && saturation < 0.58) tone |= DULL;
  if (saturation > 0.66 && value > 130) tone |= VIVID;
  return tone;
}

/** Each bound lies in the gap between two gems' hues. */
function familyOf(hue: number): number {
  if (hue <= 9 || hue > 325) return RED;
  if (hue <= 75) return WARM;
  if (hue <= 165) return GREEN;
  return hue <= 255 ? BLUE : PURPLE;
}

/** In degrees, from 0 to 360. */
export function hueOf(red: number, green: number, blue: number): number {
  const value = Math.max(red, green, blue);
  const chroma = value - Math.min(red, green, blue);
  if (chroma === 0) return 0;
  if (value === red) return (60 * (green - blue)) / chroma + (green < blue ? 360 : 0);
  return value === green ? 120 + (60 * (blue - red)) / chroma : 240 + (60 * (red - green)) / chroma;
}
