// lines.ts and specials.ts, on packed cells.
import { NO_COLOR } from '../../format/gem.js';
import {
  BOMB,
  COLOR,
  FLAME,
  FRUIT,
  LIGHTNING,
  MATCH_KEY,
  MOVED,
  NOT_PLAIN,
  SPARED,
  SPECIAL,
  type Walls,
} from './packed.js';

/** A round's lines and the gems that they leave behind. One is used over and over, since a search makes millions. */
export class FastLines {
  count = 0;
  crossings = 0;
  readonly starts: number[] = [];
  readonly steps: number[] = [];
  readonly lengths: number[] = [];
  /** For each cell of a line, the gem that will take its place, or 0. */
  readonly births: Int32Array;
  private readonly isInThree: Uint8Array;

  constructor(private readonly walls: Walls) {
    this.births = new Int32Array(walls.end);
    this.isInThree = new Uint8Array(walls.end);
  }

  /** Gives whether there are any. */
  find(cells: number[]): boolean {
    const { first, end, stride, columns } = this.walls;
    this.count = this.crossings = 0;
    this.scan(cells, first, end, 1);
    for (let col = 0; col < columns; col++) this.scan(cells, first + col, end, stride);
    if (this.count === 0) return false;
    for (let line = 0; line < this.count; line++) {
      if (this.lengths[line] === 3) this.cross(cells, line);
      else this.crown(cells, line);
    }
    return true;
  }

  private scan(cells: number[], first: number, end: number, step: number): void {
    // Each line has a cell among every second one, with its like beside it.
    for (let at = first + step; at < end; at += 2 * step) {
      const key = cells[at] & MATCH_KEY;
      if (key >= NO_COLOR) continue;
      let start = at;
      let last = at;
      while ((cells[start - step] & MATCH_KEY) === key) start -= step;
      while ((cells[last + step] & MATCH_KEY) === key) last += step;
      if (last - start < 2 * step) continue;
      this.starts[this.count] = start;
      this.steps[this.count] = step;
      this.lengths[this.count++] = (last - start) / step + 1;
      for (let cell = start; cell <= last; cell += step) this.births[cell] = this.isInThree[cell] = 0;
      at = last;
    }
  }

  private cross(cells: number[], line: number): void {
    for (let place = 0, at = this.starts[line]; place < 3; place++, at += this.steps[line]) {
      if (this.isInThree[at] && !(cells[at] & FRUIT)) {
        this.births[at] = (cells[at] & COLOR) | FLAME | SPARED;
        this.crossings++;
      }
      this.isInThree[at] = 1;
    }
  }

  private crown(cells: number[], line: number): void {
    const length = this.lengths[line];
    let fruit = 0;
    let best = 0;
    let bestRank = Infinity;
    for (let place = 0, at = this.starts[line]; place < length; place++, at += this.steps[line]) {
      if (cells[at] & FRUIT) fruit++;
      const rank = claimOf(cells[at]) * length + Math.abs(2 * place - length + 1);
      if (rank >= bestRank) continue;
      best = at;
      bestRank = rank;
    }
    if (fruit >= 3) return;
    const kind = length === 4 ? FLAME : length === 5 ? LIGHTNING : FLAME | LIGHTNING;
    this.births[best] = (cells[best] & COLOR) | SPARED | (claimOf(cells[best]) === MOVED_BOMB ? 0 : kind);
  }
}

const MOVED_BOMB = 1;

/** The lowest gets the new special. */
function claimOf(gem: number): number {
  if (gem & MOVED && !(gem & SPECIAL)) return gem & BOMB ? MOVED_BOMB : 0;
  return gem & NOT_PLAIN ? 3 : 2;
}
