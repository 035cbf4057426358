import type { Board } from '../../board.js';
import type { ChosenSwap, Timings } from '../../games/profile.js';
import type { Sight } from '../seeing/frame-history.js';
import { firstWaveOf, letterAt } from './first-wave.js';
import { extendTrace, lagOf, stretched, type SwapTrace, type Verdict } from './verdict.js';

/** A swap that was made, until the screen shows what came of it. */
export interface PendingSwap extends ChosenSwap, SwapTrace {
  /** The gems at rest, and the frame, on which it was chosen. */
  board: Board;
  sight: Sight;
  /** A blast began before it was seen to move, so the game may have been deaf to it. */
  wasCutOff: boolean;
}

export interface JudgedSwap extends PendingSwap {
  verdict: Verdict;
}

/** Remembers the swaps under way, and judges each from the frames that follow it. */
export class PendingSwaps {
  swaps: PendingSwap[] = [];

  /** The board dims under a star, but perhaps not under a hypercube, so our own blasts are timed too. */
  private blockedUntil = -Infinity;

  constructor(private readonly timingsOf: () => Timings) {}

  /** How many the game has yet to show that it heard. */
  get unanswered(): number {
    return this.swaps.filter(({ leftAtMs }) => leftAtMs === undefined).length;
  }

  add(chosen: ChosenSwap, board: Board, sight: Sight, now: number): void {
    const wave = firstWaveOf(board, chosen.swap, this.timingsOf().blockMs);
    const letters = [...wave.pair, ...wave.partners].map((cell) => letterAt(board, cell));
    const fresh = { ageMs: 0, partedMs: 0, partnersChanged: false, hasCrossed: false, wasCutOff: false };
    this.swaps.push({ ...chosen, ...wave, ...fresh, letters, board, sight });
    if (wave.blocksMs > 0) this.blockedUntil = now + this.showsWithin(sight) + wave.blocksMs;
  }

  isBlocked({ at, doubt }: Sight): boolean {
    if (doubt === 'dimmed') {
      // A board that dims will also show when the block ends, and more exactly.
      this.blockedUntil = -Infinity;
      for (const swap of this.swaps) swap.wasCutOff ||= swap.leftAtMs === undefined;
    }
    return at < this.blockedUntil;
  }

  /** Cells that still look steady, but that a swap is about to change. */
  reservedCells(sight: Sight): number[] {
    return this.swaps.flatMap(({ ageMs, disturbed, pair, leftAtMs, partnersChanged }) => {
      const isShown =
        leftAtMs !== undefined &&
        partnersChanged &&
        ageMs >= Math.max(BLAST_SHOWS_MS, this.timingsOf().swapMs[0]);
      if (isShown) return [];
      return ageMs < this.showsWithin(sight) ? disturbed : pair;
    });
  }

  /** `heard` has the swaps that this frame first shows to have got through. */
  judge(sight: Sight): { heard: PendingSwap[]; judged: JudgedSwap[] } {
    const [heard, judged]: [PendingSwap[], JudgedSwap[]] = [[], []];
    this.swaps = this.swaps.filter((swap) => {
      const wasHeard = swap.leftAtMs !== undefined;
      const verdict = extendTrace(swap, sight, this.timingsOf());
      if (!wasHeard && (swap.leftAtMs !== undefined || verdict === 'took')) heard.push(swap);
      if (verdict) judged.push({ ...swap, verdict });
      return !verdict;
    });
    return { heard, judged };
  }

  private showsWithin({ frameMs }: Sight): number {
    return lagOf(frameMs) + stretched(this.timingsOf().swapMs[1], this.timingsOf(), frameMs);
  }
}

/** A blast that a swap sets off shows a little after its line does. */
const BLAST_SHOWS_MS = 200;
