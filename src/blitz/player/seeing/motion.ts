import { CELL_COUNT, SIDE } from '../../board.js';
import type { Image, Rectangle } from '../../../image/picture.js';

/** Tells from a few pixels of each cell whether it has changed, whatever it shows. */
export class MotionSensor {
  /** Each cell as it was when it last changed, so that a slow drift adds up. */
  private readonly kept = new Int16Array(CELL_COUNT * SAMPLES).fill(-NOISE - 1);
  private readonly latest = new Int16Array(CELL_COUNT * SAMPLES).fill(-1);
  private readonly fresh = new Int16Array(SAMPLES);
  private readonly peaks = new Float32Array(CELL_COUNT);

  /** `isNew` is true for any difference at all. `brightness` is that of a typical gem, from 0 to 255. */
  sense(
    { width, height, data }: Image,
    board: Rectangle,
  ): { isNew: boolean; changed: boolean[]; brightness: number } {
    const changed: boolean[] = [];
    let isNew = false;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      let [differing, peak] = [0, 0];
      for (let sample = 0; sample < SAMPLES; sample++) {
        const across = ((cell % SIDE) + STOPS[sample % STOPS.length]) / SIDE;
        const down = (Math.floor(cell / SIDE) + STOPS[Math.floor(sample / STOPS.length)]) / SIDE;
        const x = Math.max(0, Math.min(width - 1, Math.floor(board.x + across * board.width)));
        const y = Math.max(0, Math.min(height - 1, Math.floor(board.y + down * board.height)));
        const at = (y * width + x) * 4;
        this.fresh[sample] = data[at] + data[at + 1] + data[at + 2];
        if (Math.abs(this.fresh[sample] - this.kept[cell * SAMPLES + sample]) > NOISE) differing++;
        isNew ||= this.fresh[sample] !== this.latest[cell * SAMPLES + sample];
        peak = Math.max(peak, data[at], data[at + 1], data[at + 2]);
      }
      changed.push(differing >= LEAST_DIFFERING);
      if (changed[cell]) this.kept.set(this.fresh, cell * SAMPLES);
      this.latest.set(this.fresh, cell * SAMPLES);
      this.peaks[cell] = peak;
    }
    // The upper quartile is a gem's even when half the board is empty.
    return { isNew, changed, brightness: this.peaks.sort()[(CELL_COUNT * 3) / 4] };
  }
}

/** As shares of a cell. They stay off its rim, where flames flicker and backdrops show. */
const STOPS = [0.22, 0.36, 0.5, 0.64, 0.78];
const SAMPLES = STOPS.length ** 2;
/** In the sum of red, green and blue. Above what a video stream or dithering adds. */
const NOISE = 20;
const LEAST_DIFFERING = 2;
