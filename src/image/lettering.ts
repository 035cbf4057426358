import type { Corner } from '../grid/gem-cuts.js';
import type { Brush } from './brush.js';

/** Writes digits and small letters, centred on the brush's origin. A digit is one unit high. */
export function write(brush: Brush, text: string, weight: number, ink: readonly number[]): void {
  [...text].forEach((character, place) => {
    const left = (place - text.length / 2) * ADVANCE + (ADVANCE - WIDTH) / 2;
    for (const stroke of (STROKES[character] ?? STROKES['?'])!.split(' ')) {
      const points = stroke
        .match(/../g)!
        .map(([x, y]): Corner => [(left + Number(x)) / HEIGHT, Number(y) / HEIGHT - 0.5]);
      brush.stroke(points, weight, ink);
    }
  });
}

const [WIDTH, HEIGHT, ADVANCE] = [4, 6, 5.6];

/** Each stroke is a run of points, and each point two digits: across from 0 to 4, and down to a baseline at 6. */
// prettier-ignore
const STROKES: Partial<Record<string, string>> = {
  0: '103041453616050110', 1: '112026 1636', 2: '01103041420646', 3: '01103041423323 334445361605',
  4: '36300444', 5: '400003324345361605', 6: '30100105163645443303', 7: '004016',
  8: '130201103041423313040516364544 3344', 9: '16364541301001021343', '-': '1333', '?': '01103041422324 26',
  a: '12324346 4414051646', b: '0006 023243453606', c: '421203051646', d: '4046 421203051646',
  e: '0444433212030516 1636', f: '40302126 1242', g: '421203041545 42473818', h: '0006 02324346',
  i: '2226 20', j: '32372818 30', k: '0006 320446', l: '102026', m: '0602324346 2226', n: '0602324346',
  o: '123243453616050312', p: '0208 023243453606', q: '4248 421203051646', r: '1216 133242',
  s: '4212031434453606', t: '20253646 1242', u: '0205164642', v: '022642', w: '0216233642',
  x: '0246 0642', y: '0226 4218', z: '02420646',
};
