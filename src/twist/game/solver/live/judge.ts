// What a position, and the twist that led to it, are worth to the live tactic.
import { chainAfterMiss, chainStepsFor, MAX_MULTIPLIER } from '../../chain.js';
import { QUICK_MATCHES } from '../../figures.js';
import type { FastEngine } from '../fast-engine.js';
import { worthOf } from '../merit.js';
import { CLOSING, COAL, FLAME, leastCounter, LOCKED, type Packed } from '../packed.js';
import { extendPath, type Path, startPath } from '../path.js';
import { type LiveWeights, WEIGHTS, type Weights } from '../weights.js';
import { Danger } from './danger.js';

/** What is believed of the game, beyond its board. */
export interface Outlook {
  chainSteps: number;
  quickMatches: number;
  /** The counter that a new bomb would have. */
  fuse: number;
  /** The twists whose block holds a cell that could not be read. */
  doubtful: ReadonlySet<number>;
}

/** Every path is played at the highest multiplier, so that one table of weights holds all through a game. */
export const SEARCH_STEPS = chainStepsFor(MAX_MULTIPLIER)!;

export class Judge {
  private readonly danger: Danger;
  private readonly prices: Weights;
  /** What the first miss in a row costs, and the second, and so on. */
  private readonly missCosts: number[] = [];

  constructor(
    readonly engine: FastEngine,
    readonly outlook: Outlook,
    readonly weights: LiveWeights,
  ) {
    for (let steps = outlook.chainSteps; this.missCosts.length < MOST_SET_UPS; steps = chainAfterMiss(steps))
      this.missCosts.push(weights.miss + weights.lostStep * (steps - chainAfterMiss(steps)));
    const setUpCost = this.missCosts[1];
    this.missCosts[0] += weights.quickRun * Math.min(1, outlook.quickMatches / (2 * QUICK_MATCHES));
    this.danger = new Danger(engine.walls, weights, setUpCost);
    const { flame, lightning, fruit } = weights;
    this.prices = { ...WEIGHTS, flame, lightning, supernova: flame + lightning, fruit, threat: 0 };
  }

  start(state: Packed): Path {
    return { ...startPath(state), worth: this.worthOf(state) - this.danger.ofBombs(state) };
  }

  costOfMisses(count: number): number {
    return this.missCosts.slice(0, count).reduce((sum, cost) => sum + cost, 0);
  }

  /** The path's merit is its parent's, plus `share` of what this twist gains. */
  extend(parent: Path, twist: number, share = 1): Path {
    const { engine, weights, outlook } = this;
    const path = extendPath(engine, parent, twist);
    const { state } = path;
    let gain = state.points;
    if (!state.matched) {
      state.chainSteps = SEARCH_STEPS;
      gain -= this.missCosts[parent.length];
    } else if ((outlook.quickMatches + path.length) % QUICK_MATCHES === 0 && isUnbroken(parent)) {
      gain += weights.bonusLine * (Math.min(engine.firstRound.lines, 3) - 1);
    }
    if (path.length === 1 && outlook.doubtful.has(twist)) gain -= this.costOfMisses(2);
    // A cascade is never certain: new gems can upset it, and each edition puts a new special in another cell.
    const left = state.matched ? engine.firstRound.leastCounter : Infinity;
    if (!state.wentOff && left < Infinity && left < leastCounter(state.cells))
      gain -= weights.loss * weights.cascadeRisk * weights.riskDecay ** left;
    // The later a bomb goes off, the more chances new gems have to prevent it.
    const danger = state.wentOff ? weights.loss * (2 + 1 / path.length) : this.danger.ofBombs(state);
    path.worth = this.worthOf(state) - danger;
    path.merit = parent.merit + share * (gain + path.worth - parent.worth);
    return path;
  }

  /** For the match that `extend` has just played: the chance that a bomb comes with its new gems, times the cost. */
  costOfArrival(): number {
    const { gems } = this.engine.firstRound;
    if (this.outlook.fuse > SHORT_FUSE || gems >= AMNESTY_GEMS) return 0;
    return (1 - (1 - BOMB_ODDS) ** gems) * this.danger.ofNewBomb(this.outlook.fuse);
  }

  /** What the gems are worth, apart from the bombs. */
  worthOf(state: Packed): number {
    const { walls } = this.engine;
    const { lock, coal, highFlame } = this.weights;
    let worth = worthOf(walls, state, this.prices);
    for (let at = walls.first; at < walls.end; at++) {
      const gem = state.cells[at];
      if (!(gem & (LOCKED | CLOSING | COAL | FLAME))) continue;
      // Bombs arrive at the top, so that is where a dead cell harms most, and a flame helps.
      const height = 1 - at / walls.end;
      worth += gem & FLAME ? highFlame * height ** 2 : (gem & COAL ? coal : lock) * (0.5 + height);
    }
    return worth;
  }
}

/** Enough to reach a bomb from anywhere on 8 by 8 cells. */
export const MOST_SET_UPS = 10;
/** A new bomb with more moves than this can be reached wherever it lands. */
export const SHORT_FUSE = 6;
/** In the Flash edition, late in Classic: the chance that a new gem is a bomb, unless this many gems were cleared. */
const BOMB_ODDS = 0.11;
const AMNESTY_GEMS = 8;

function isUnbroken({ state, parent }: Path): boolean {
  return !parent || (state.matched && isUnbroken(parent));
}
