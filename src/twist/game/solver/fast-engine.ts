// turn.ts, on packed cells and by the PC game's rules. It stops at the end of a level whose board is not kept.
import { randomItem } from '../../../random.js';
import { NO_COLOR } from '../../format/gem.js';
import { chainAfterMiss } from '../chain.js';
import { EDITIONS } from '../editions.js';
import { NEW_DOOM_COUNTER, REPRIEVE } from '../figures.js';
import type { Luck } from '../gravity.js';
import { canTurn, settle, turnBlock, wouldMatch } from './fast-board.js';
import { FastRounds } from './fast-round.js';
import {
  addToCounter,
  BOMB,
  CLOSING,
  CLOSING_MOVE,
  COLOR,
  copyPacked,
  COUNTER,
  COUNTER_MOVE,
  counterOf,
  DOOM,
  FRUIT,
  HOLE,
  LOCKED,
  TURN_MARKS,
  MATCH_KEY,
  MOVED,
  MOVED_FOR_GOOD,
  MOVED_UPRIGHT,
  NOT_PLAIN,
  OMEN,
  type Packed,
  UNMATCHABLE,
  type Walls,
} from './packed.js';
import { WORK } from './work.js';

/** A twist is the index of its block's top left cell. */
export class FastEngine {
  private readonly rounds: FastRounds;

  constructor(readonly walls: Walls) {
    this.rounds = new FastRounds(walls);
  }

  get work(): number {
    return this.rounds.work;
  }

  get firstRound(): FastRounds['first'] {
    return this.rounds.first;
  }

  /** Counts work that a search does outside the engine. */
  spend(work: number): void {
    this.rounds.work += work;
  }

  canTurn({ cells }: Packed, twist: number): boolean {
    return canTurn(cells, twist, this.walls.stride);
  }

  matches({ cells, hasLines }: Packed, twist: number): boolean {
    this.spend(WORK.match + (hasLines ? cells.length : 0));
    return wouldMatch(this.walls, cells, twist, hasLines);
  }

  endsBoard({ isGameOver, isLevelOver }: Packed): boolean {
    return isGameOver || (isLevelOver && !this.walls.keepsBoard);
  }

  /** A block that cannot turn makes a miss, as where other refills have brought a lock into a plan's way. */
  play(before: Packed, twist: number, luck: Luck): Packed {
    const { stride } = this.walls;
    const state = copyPacked(before);
    const { cells } = state;
    if (this.canTurn(before, twist)) {
      state.matched = this.matches(before, twist);
      turnBlock(cells, twist, stride);
    }
    this.spend(WORK.turn * cells.length);
    this.rounds.beginTurn(state, luck);
    const hasRipe = countDown(state);
    const isQuiet = !state.matched && (!state.ticks || findSpent(cells) < 0);
    if (!isQuiet) markMoved(cells, twist, stride);
    if (state.matched) this.rounds.play();
    if (hasRipe) ripen(cells);
    if (state.matched) this.cascade(state, luck);
    this.judge(state, luck, isQuiet);
    if (!isQuiet) for (let at = 0; at < cells.length; at++) cells[at] &= ~TURN_MARKS;
    return state;
  }

  private cascade({ cells }: Packed, luck: Luck): void {
    do settle(this.walls, cells, luck);
    while (this.rounds.play());
  }

  private judge(state: Packed, luck: Luck, isQuiet: boolean): void {
    const { cells } = state;
    const spent = !isQuiet && state.ticks && state.progress < state.goal ? findSpent(cells) : -1;
    if (spent >= 0) {
      state.wentOff = true;
      state.isGameOver = (cells[spent] & DOOM) !== 0 || state.wheelWins === 0;
      if (state.isGameOver) return;
      state.wheelWins--;
      cells[spent] = HOLE;
      for (let at = 0; at < cells.length; at++)
        if (cells[at] & (BOMB | DOOM)) cells[at] = addToCounter(cells[at], REPRIEVE.wheel);
      this.cascade(state, luck);
    }
    state.isLevelOver = state.progress >= state.goal;
    if (state.isLevelOver) {
      state.progress = 0;
      state.level++;
      state.goal = Infinity;
    } else if (state.fruitDue) {
      placeFruit(state, luck);
    }
  }
}

function markMoved(cells: number[], twist: number, stride: number): void {
  cells[twist] |= MOVED_UPRIGHT;
  cells[twist + 1] |= MOVED_FOR_GOOD;
  cells[twist + stride] |= MOVED_FOR_GOOD;
  cells[twist + stride + 1] |= MOVED_UPRIGHT;
}

/** Gives whether a forming doom gem is now ripe. */
function countDown(state: Packed): boolean {
  if (state.freezeMoves > 0) {
    state.freezeMoves--;
    return false;
  }
  if (!state.matched) state.chainSteps = chainAfterMiss(state.chainSteps);
  const { cells } = state;
  const counts = state.matched ? BOMB : BOMB | DOOM;
  let hasRipe = false;
  for (let at = 0; state.ticks && at < cells.length; at++) {
    if (!(cells[at] & (counts | CLOSING))) continue;
    if (cells[at] & counts && cells[at] & COUNTER) cells[at] -= COUNTER_MOVE;
    if (!(cells[at] & CLOSING) || (cells[at] -= CLOSING_MOVE) & CLOSING) continue;
    if (cells[at] & OMEN) hasRipe = true;
    else cells[at] = (cells[at] & (MATCH_KEY | MOVED)) | LOCKED;
  }
  return hasRipe;
}

function ripen(cells: number[]): void {
  for (let at = 0; at < cells.length; at++) {
    if ((cells[at] & (OMEN | CLOSING)) === OMEN)
      cells[at] = addToCounter((cells[at] & COLOR) | UNMATCHABLE | DOOM, NEW_DOOM_COUNTER);
  }
}

function findSpent(cells: number[]): number {
  let bomb = -1;
  for (let at = 0; at < cells.length; at++) {
    if (!(cells[at] & (BOMB | DOOM)) || cells[at] & COUNTER) continue;
    if (cells[at] & DOOM) return at;
    if (bomb < 0) bomb = at;
  }
  return bomb;
}

function placeFruit(state: Packed, luck: Luck): void {
  const { cells } = state;
  const [locks, plain]: number[][] = [[], []];
  let bomb = -1;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] & BOMB && (bomb < 0 || counterOf(cells[at]) < counterOf(cells[bomb]))) bomb = at;
    if (cells[at] & LOCKED) locks.push(at);
    if ((cells[at] & (COLOR | NOT_PLAIN)) === state.fruitsAwarded % NO_COLOR) plain.push(at);
  }
  const takesBomb =
    bomb >= 0 && (locks.length === 0 || counterOf(cells[bomb]) < EDITIONS.pc.earnedFruit.pressingCounter);
  const places = takesBomb ? [bomb] : locks.length > 0 ? locks : plain;
  if (places.length === 0 || (!luck && places.length > 1)) return;
  const at = luck ? randomItem(luck, places) : places[0];
  cells[at] = (cells[at] & MATCH_KEY) | FRUIT;
  state.fruitDue = false;
  state.fruitsAwarded++;
}
