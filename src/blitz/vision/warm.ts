import { type Body, CORE } from './body.js';
import { countWithin, partOf } from './outline.js';
import { blueOf, greenOf, type Patch, redOf } from './patch.js';
import { hueOf, WARM } from './tones.js';

/** Orange gems average 21 to 40 degrees, and yellow ones 46 to 61. A colour profile moves either by 5. */
const HUE = { orange: 37, middle: 43, yellow: 47 };
/** The orange hexagon has shoulders here, and the yellow diamond has none. */
const SHOULDERS = partOf((x, y) => y < -0.15 && y > -0.25 && Math.abs(x) - y > 0.42 && Math.abs(x) < 0.35);
const LEAST_SHOULDERS = 6;
/** The shape is trusted only at its plain size and place: a flame adds shoulders, and shrinking takes them. */
const PLAIN = { leastHeight: 0.68, mostArea: 0.46, mostDrop: 0.06 };

/** Tells the two warm gems apart by hue, and by shape where the hue could be either's. */
export function nameWarm(patch: Patch, body: Body): 'O' | 'Y' {
  const hue = measureWarmth(patch);
  const plain =
    body.height >= PLAIN.leastHeight && body.area <= PLAIN.mostArea && Math.abs(body.y) <= PLAIN.mostDrop;
  if (hue < HUE.orange || hue > HUE.yellow || !plain) return hue > HUE.middle ? 'Y' : 'O';
  return countWithin(body, SHOULDERS) >= LEAST_SHOULDERS ? 'O' : 'Y';
}

/** The hue of the mean of the core's warm samples. */
function measureWarmth({ tones, colors }: Patch): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let nth = 0; nth < CORE.length; nth++) {
    const color = colors[CORE[nth]] & ((0 - (tones[CORE[nth]] & WARM)) >> 31);
    red += redOf(color);
    green += greenOf(color);
    blue += blueOf(color);
  }
  return hueOf(red, green, blue);
}
