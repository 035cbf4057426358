import type { Cell } from '../../grid/cell.js';
import type { Board, Swap } from '../board.js';
import { Chooser } from './acting/chooser.js';
import { Flights } from './acting/flights.js';
import { Grudges } from './acting/grudges.js';
import type { Hand } from './acting/hand.js';
import { gemForClearing, startAwayFrom } from './acting/selection.js';
import { type Style, Tempo } from './acting/tempo.js';
import { Halt, STOP_RULES } from './halt.js';
import { Estimate } from './seeing/estimate.js';
import { Eyes } from './seeing/eyes.js';
import { restingBoard } from './seeing/resting-board.js';
import { centreOf } from './seeing/viewport.js';
import type { Sight } from './seeing/watcher.js';
import type { Player, Table } from './table.js';

/** The default method: one swap a frame at most, in the parts of the board that are at rest. */
export class LivePlayer implements Player {
  private readonly eyes: Eyes;
  private readonly tempo: Tempo;
  private readonly estimate: Estimate;
  private readonly flights = new Flights();
  private readonly grudges = new Grudges();
  private readonly chooser = new Chooser();
  private lastSwap: Swap | undefined;
  private lastSwapWasRefused = false;
  private lastFrameAt: number | undefined;
  /** Time since the last swap with the board in plain view. */
  private idleMs = 0;

  constructor(
    private readonly table: Table,
    private readonly hand: Hand,
    style: Partial<Style>,
    appeared: boolean,
  ) {
    this.eyes = new Eyes(table);
    this.tempo = new Tempo(style);
    this.estimate = new Estimate(appeared);
  }

  async step(): Promise<void> {
    const { tally } = this.table;
    const sight = await this.observe();
    if (tally.isAtLimit && (sight.doubt || this.flights.pending.length === 0)) throw new Halt('limit');
    tally.haltIfStuck();
    if (this.idleMs > STOP_RULES.noMoveMs) throw new Halt('stuck');
    if (tally.isAtLimit || !this.isReady(sight)) return;

    const board = restingBoard(sight, this.flights.reservedCells());
    const spare = this.lastSwap && this.lastSwapWasRefused && gemForClearing(board, this.lastSwap);
    if (spare) return this.clearSelection(spare);
    const choice = this.choose(board, sight);
    if (choice) await this.play(startAwayFrom(choice, this.lastSwap), board, sight);
  }

  private async observe(): Promise<Sight> {
    const { viewport } = this.table;
    const sight = await this.eyes.look();
    const elapsed = sight.at - (this.lastFrameAt ?? sight.at);
    this.lastFrameAt = sight.at;
    if (this.table.viewport !== viewport) this.flights.pending = [];
    if (!this.flights.isBlocked(sight) && !sight.doubt) {
      this.idleMs += elapsed;
      this.judgeFlights(sight, elapsed);
    }
    if (this.lastSwap) this.estimate.follow(sight, elapsed);
    return sight;
  }

  private judgeFlights(sight: Sight, elapsedMs: number): void {
    const outcomes = this.flights.judge(sight, elapsedMs);
    if (outcomes.length === 0) return;
    const before = JSON.stringify(this.tempo.style);
    for (const outcome of outcomes) {
      const { swap, board, image } = outcome.flight;
      this.tempo.learn(outcome);
      this.table.tally.countVerdict(outcome.verdict === 'took');
      if (outcome.verdict === 'took') continue;
      this.grudges.hold(swap, board, sight.at);
      // A later press has already moved the selection on.
      this.lastSwapWasRefused ||= swap === this.lastSwap;
      this.table.report({ type: 'refused', swap, board, image });
    }
    if (JSON.stringify(this.tempo.style) !== before)
      this.table.report({ type: 'style', style: this.tempo.style });
  }

  private isReady(sight: Sight): boolean {
    if (sight.doubt || this.flights.isBlocked(sight) || this.flights.pending.length >= this.tempo.room)
      return false;
    return sight.quiet || !this.tempo.needsQuiet || this.idleMs > LONGEST_WAIT_FOR_QUIET_MS;
  }

  private choose(board: Board, { at, quiet }: Sight): Swap | undefined {
    return this.chooser.choose(board, {
      ...this.estimate.standing,
      avoid: this.grudges.swapsToAvoid(board, at),
      overlap: this.tempo.style.overlap,
      still: this.flights.pending.length === 0 && (quiet || this.idleMs > LONGEST_WAIT_FOR_BETTER_MS),
    });
  }

  private async play(swap: Swap, board: Board, sight: Sight): Promise<void> {
    const { table, hand } = this;
    const { input, paceMs } = this.tempo.style;
    const delay = table.clock.now() - sight.at;
    [this.lastSwap, this.lastSwapWasRefused] = [swap, false];
    if (input === 'drag') {
      await hand.drag(centreOf(table.viewport, swap.from), centreOf(table.viewport, swap.to), paceMs);
    } else if (!(await this.clickTwo(swap.from, swap.to))) {
      this.lastSwapWasRefused = true;
      return;
    }
    this.idleMs = 0;
    this.flights.add(swap, board, sight, table.clock.now());
    table.tally.countMove(delay);
    table.report({ type: 'swap', swap, board });
  }

  private async clearSelection(spare: Cell): Promise<void> {
    this.lastSwapWasRefused = !(await this.clickTwo(spare, spare));
    this.lastSwap = { from: spare, to: spare };
    await this.hand.wait(this.tempo.style.paceMs);
  }

  /** False if the board went out of view between the clicks, and so the second was not made. */
  private async clickTwo(first: Cell, second: Cell): Promise<boolean> {
    await this.hand.click(centreOf(this.table.viewport, first));
    await this.hand.wait(this.tempo.style.paceMs);
    if ((await this.observe()).doubt) return false;
    await this.hand.click(centreOf(this.table.viewport, second));
    return true;
  }
}

/** Some games never hold quite still. */
const LONGEST_WAIT_FOR_QUIET_MS = 4000;
const LONGEST_WAIT_FOR_BETTER_MS = 2000;
