import type { Board, Swap } from '../board.js';
import { firstPolicy } from '../strategy/baselines.js';
import { looksLikeBoard } from '../vision/find/locate.js';
import { readBoardByPixel } from '../vision/one-pixel.js';
import type { Hand } from './acting/hand.js';
import { QUICK_PACE_MS, type Style } from './acting/tempo.js';
import { advise } from './adviser.js';
import { Halt, STOP_RULES } from './halt.js';
import { centreOf, pixelsIn } from './seeing/viewport.js';
import type { Player, Table } from './table.js';

/** The one-pixel bot, as a baseline: the first legal swaps of each frame, with two clicks, never waiting. */
export class ClassicPlayer implements Player {
  private seenAt: number;
  private position = '';
  private changedAt = 0;
  private swapsSinceChange = 0;

  constructor(
    private readonly table: Table,
    private readonly hand: Hand | undefined,
    private readonly style: Partial<Style>,
  ) {
    this.seenAt = table.clock.now();
  }

  async step(): Promise<void> {
    const { table, hand } = this;
    const at = table.clock.now();
    const frame = await table.screen.grab(table.viewport.region);
    const board = readBoardByPixel(frame.image, pixelsIn(frame, table.viewport.board));
    const isInView = looksLikeBoard(board);
    table.report({ type: 'frame', board, paused: !isInView });
    if (!isInView) return this.searchAgain(at);

    this.seenAt = at;
    const isNew = board.rows.join() !== this.position;
    if (isNew) [this.position, this.changedAt, this.swapsSinceChange] = [board.rows.join(), at, 0];
    const swaps = firstPolicy(board);
    if (!hand) return isNew && swaps.length > 0 ? advise(table, swaps[0], board) : undefined;
    this.haltIfStuck(at);
    for (const swap of swaps) await this.play(hand, swap, board, at);
  }

  private async play(hand: Hand, swap: Swap, board: Board, grabbedAt: number): Promise<void> {
    const { viewport, tally, clock, report } = this.table;
    const { input = 'click', paceMs = QUICK_PACE_MS } = this.style;
    const [from, to] = [centreOf(viewport, swap.from), centreOf(viewport, swap.to)];
    const delay = clock.now() - grabbedAt;
    if (input === 'drag') {
      await hand.drag(from, to, paceMs);
    } else {
      await hand.click(from);
      await hand.wait(paceMs);
      await hand.click(to);
    }
    this.swapsSinceChange++;
    tally.countMove(delay);
    report({ type: 'swap', swap, board });
    if (tally.isAtLimit) throw new Halt('limit');
    await hand.wait(paceMs);
  }

  // The method does not follow its swaps. Only a board that never changes shows that they were refused.
  private haltIfStuck(at: number): void {
    const isRefusing = this.swapsSinceChange >= STOP_RULES.refusalsInARow;
    if (at - this.changedAt < (isRefusing ? UNCHANGED_MS : STOP_RULES.noMoveMs)) return;
    this.table.tally.refused += this.swapsSinceChange;
    throw new Halt('stuck');
  }

  private async searchAgain(at: number): Promise<void> {
    if (at - this.seenAt > STOP_RULES.lostBoardMs) throw new Halt('board-gone');
    if (at - this.seenAt < SEARCH_AFTER_MS) return;
    this.table.viewport = (await this.table.lookout.search())?.viewport ?? this.table.viewport;
  }
}

const UNCHANGED_MS = 2000;
const SEARCH_AFTER_MS = 500;
