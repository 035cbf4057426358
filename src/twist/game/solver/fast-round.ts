// round.ts and blasts.ts, on packed cells.
import { randomBelow } from '../../../random.js';
import { NO_COLOR } from '../../format/gem.js';
import { chainAfterFruit, climbChain, FRUIT_STEPS, multiplierAt, STEPS } from '../chain.js';
import {
  awardFactor,
  BASE_POINTS,
  cascadePoints,
  GEODE_ODDS,
  geodePoints,
  ICE_MOVES,
  linePoints,
  progressOf,
  REACTION_POINTS,
  REPRIEVE,
  slicesOf,
  tallyOf,
} from '../figures.js';
import type { Luck } from '../gravity.js';
import { FastLines } from './fast-lines.js';
import {
  addToCounter,
  BOMB,
  CLOSING,
  COAL,
  COLOR,
  DOOM,
  FLAME,
  FRUIT,
  HOLE,
  ICE,
  leastCounter,
  LIGHTNING,
  LOCKED,
  NOT_ORDINARY,
  OMEN,
  type Packed,
  SPARED,
  SPECIAL,
  type Walls,
} from './packed.js';
import { WORK } from './work.js';

/** Plays the rounds of one turn after another. */
export class FastRounds {
  /** So far, at the prices in `WORK`. */
  work = 0;
  /** The first round of the latest turn that matched: its lines, the gems it cleared, and the lowest counter it left. */
  readonly first = { lines: 0, gems: 0, leastCounter: Infinity };
  private state!: Packed;
  private luck: Luck = null;
  private rounds = 0;
  private tally = 0;
  private geodes = 0;
  private reaction = 0;
  private multiplier = 1;
  private factor = 1;
  private steps = 0;
  private readonly lines: FastLines;
  private readonly fates: Uint8Array;
  private readonly cleared: Int32Array;
  private clearedCount = 0;

  constructor(private readonly walls: Walls) {
    this.lines = new FastLines(walls);
    this.fates = new Uint8Array(walls.end);
    this.cleared = new Int32Array(walls.end);
  }

  beginTurn(state: Packed, luck: Luck): void {
    this.state = state;
    this.luck = luck;
    this.rounds = this.tally = this.geodes = 0;
    this.reaction = REACTION_POINTS.first;
  }

  /** Gives false if there is no line. */
  play(): boolean {
    const { state, lines, fates, cleared } = this;
    this.work += WORK.round * this.walls.end;
    if (!lines.find(state.cells)) return false;
    this.steps = ++this.rounds === 1 && state.matched ? STEPS.match : 0;
    this.multiplier = multiplierAt(state.chainSteps);
    this.factor = awardFactor(this.multiplier, lines.count);
    this.clearedCount = 0;
    this.clearLines();
    for (let nth = 0; nth < this.clearedCount; nth++)
      if (state.cells[cleared[nth]] & SPECIAL) this.setOff(cleared[nth]);
    for (let nth = 0; nth < this.clearedCount; nth++) {
      const at = cleared[nth];
      state.cells[at] = fates[at] & REBORN ? lines.births[at] : HOLE;
      fates[at] = 0;
    }
    if (this.rounds === 1) {
      this.first.lines = lines.count;
      this.first.gems = this.clearedCount;
      this.first.leastCounter = state.ticks ? leastCounter(state.cells) : Infinity;
    }
    state.chainSteps = climbChain(state.chainSteps, this.steps);
    if (state.chainSteps >= FRUIT_STEPS.earned) {
      state.chainSteps = chainAfterFruit(state.chainSteps);
      state.fruitDue = true;
    }
    return true;
  }

  private clearLines(): void {
    const { count, crossings, starts, steps, lengths, births } = this.lines;
    for (let line = 0; line < count; line++) {
      this.pay(linePoints(lengths[line]));
      this.pay(cascadePoints(this.rounds));
    }
    for (let crossing = 0; crossing < crossings; crossing++) this.pay(BASE_POINTS.crossing);
    for (let line = 0; line < count; line++) {
      for (let place = 0, at = starts[line]; place < lengths[line]; place++, at += steps[line]) {
        this.clear(at);
        if (births[at]) this.fates[at] |= REBORN;
      }
    }
  }

  private pay(base: number): void {
    const award = base * this.factor;
    this.state.progress += progressOf(award, this.tally, this.multiplier);
    this.tally += tallyOf(award);
    this.state.points += award;
    this.work += WORK.slice * slicesOf(award);
  }

  private clear(at: number): void {
    if (this.fates[at] & CLEARED) return;
    this.fates[at] |= CLEARED;
    this.cleared[this.clearedCount++] = at;
    const gem = this.state.cells[at];
    if (gem & BOMB) this.defuse('bomb');
    if (gem & DOOM) this.defuse('doom');
    if (gem & ICE) {
      this.pay(BASE_POINTS.ice);
      this.state.freezeMoves = ICE_MOVES;
    }
    if (!(gem & COAL)) return;
    this.pay(geodePoints(this.geodes++));
    for (const odds of GEODE_ODDS)
      if (this.luck && randomBelow(this.luck, odds) === 0) this.pay(geodePoints(this.geodes++));
  }

  private defuse(hazard: 'bomb' | 'doom'): void {
    this.pay(BASE_POINTS[hazard]);
    this.steps += STEPS[hazard];
  }

  private setOff(at: number): void {
    const gem = this.state.cells[at];
    this.fates[at] |= BURST;
    if (this.fates[at] & JUICED) this.blast(at, FLAME);
    else if (gem & FRUIT) this.juice(gem & COLOR);
    else this.blast(at, gem);
  }

  private blast(source: number, kind: number): void {
    const { rows, columns, stride } = this.walls;
    const isLightning = (kind & LIGHTNING) !== 0;
    const width = kind & FLAME ? 1 : 0;
    const centre = source % stride;
    this.pay(isLightning ? BASE_POINTS.lightning : BASE_POINTS.flame);
    for (let left = stride; left <= rows * stride; left += stride) {
      const isNear = Math.abs(left + centre - source) <= width * stride;
      if (!isLightning && !isNear) continue;
      const reach = isLightning && isNear ? columns : width;
      const last = Math.min(columns - 1, centre + reach);
      for (let col = Math.max(0, centre - reach); col <= last; col++)
        this.hit(left + col, source, isLightning);
    }
  }

  private hit(at: number, source: number, byLightning: boolean): void {
    const gem = this.state.cells[at];
    const fate = this.fates[at];
    this.work += WORK.reach;
    if (at !== source && (gem & SPARED || fate & REBORN)) return;
    if (byLightning && (at === source || !(gem & NOT_ORDINARY || fate & HIT)))
      this.pay(BASE_POINTS.struckGem);
    this.fates[at] |= HIT;
    const blast = gem & (FLAME | LIGHTNING);
    if (!(fate & CLEARED) && (byLightning ? blast !== 0 : blast === FLAME)) {
      const doubled = Math.min(2 * this.reaction, REACTION_POINTS.most);
      this.pay(byLightning ? this.reaction : doubled);
      this.reaction = doubled;
    }
    this.clear(at);
  }

  private juice(color: number): void {
    const { fates, walls } = this;
    const { cells } = this.state;
    this.pay(BASE_POINTS.fruit);
    this.work += WORK.reach * walls.end;
    for (let at = walls.first; at < walls.end; at++) {
      const gem = cells[at];
      if (gem & (SPARED | COAL) || fates[at] & BURST) continue;
      const isOfColor = (gem & (COLOR | DOOM)) === color && color !== NO_COLOR;
      if (isOfColor && gem & FRUIT && !(fates[at] & JUICED)) {
        this.pay(BASE_POINTS.juicedFruit);
        fates[at] |= JUICED;
      }
      if (fates[at] & CLEARED) continue;
      if (!isOfColor) {
        const opened = gem & ~(gem & OMEN ? LOCKED : LOCKED | CLOSING);
        cells[at] = gem & (BOMB | DOOM) ? addToCounter(opened, REPRIEVE.fruit) : opened;
        continue;
      }
      this.pay(BASE_POINTS.juicedGem);
      if ((gem & (FLAME | LIGHTNING)) === FLAME) this.pay(BASE_POINTS.juicedFlame);
      this.clear(at);
    }
  }
}

// A cell's fate within a round.
const CLEARED = 1;
const HIT = 2;
const BURST = 4;
const JUICED = 8;
const REBORN = 16;
