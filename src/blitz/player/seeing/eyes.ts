import { Halt, STOP_RULES } from '../halt.js';
import type { Table } from '../table.js';
import { isSamePlace, pixelsIn, type Viewport } from './viewport.js';
import { type Sight, Watcher } from './watcher.js';

/** Keeps the board in view: grabs its region, finds it again when it moves, and halts when it is gone. */
export class Eyes {
  private watcher = new Watcher();
  private patienceMs = STOP_RULES.lostBoardMs;
  private lastAt: number | undefined;
  private nextSearchAt = 0;
  /** Where the last search saw the board. */
  private candidate: Viewport | undefined;
  private unconfirmedUntil = -Infinity;

  constructor(private readonly table: Table) {}

  async look(): Promise<Sight> {
    const { table } = this;
    const at = table.clock.now();
    const frame = await table.screen.grab(table.viewport.region);
    const sight = this.watcher.see(
      frame.image,
      pixelsIn(frame, table.viewport.board),
      table.viewport.reader,
      at,
    );
    if (sight.jolted) this.unconfirmedUntil = at + UNCONFIRMED_MS;
    if (at < this.unconfirmedUntil) sight.doubt ??= 'covered';
    this.losePatience(sight);
    table.report({
      type: 'frame',
      board: sight.board,
      paused: sight.doubt !== undefined,
    });

    const missingForMs = STOP_RULES.lostBoardMs - this.patienceMs;
    const isMissing =
      sight.doubt && (at < this.unconfirmedUntil || missingForMs > SEARCH_AFTER_MS[sight.doubt]);
    if (isMissing && at >= this.nextSearchAt) await this.search();
    return sight;
  }

  private losePatience({ at, doubt }: Sight): void {
    const elapsed = at - (this.lastAt ?? at);
    this.lastAt = at;
    if (!doubt) this.patienceMs = STOP_RULES.lostBoardMs;
    else this.patienceMs -= doubt === 'dimmed' ? elapsed / BLAST_PATIENCE : elapsed;
    if (this.patienceMs <= 0) throw new Halt('board-gone');
  }

  private async search(): Promise<void> {
    const { table } = this;
    const sighting = await table.lookout.search();
    this.nextSearchAt = table.clock.now() + SEARCH_EVERY_MS;
    const { candidate } = this;
    this.candidate = sighting?.viewport;
    if (!sighting) return;
    const hasMoved = !isSamePlace(sighting.viewport, table.viewport);
    // One search can be misled by falling gems, or catch a window that is still being dragged.
    if (hasMoved && !(candidate && isSamePlace(sighting.viewport, candidate))) return;
    [this.unconfirmedUntil, this.candidate] = [-Infinity, undefined];
    // A clone's kinds were learnt afresh, and may have changed.
    table.viewport.reader = sighting.viewport.reader;
    if (!hasMoved) return;
    table.viewport = sighting.viewport;
    this.watcher = new Watcher(this.watcher.usualBrightness);
    table.report({ type: 'moved', rectangle: sighting.rectangle });
  }
}

/** After a jolt, how long to wait for a search to confirm the board's place. By then a wrong place reads as covered. */
const UNCONFIRMED_MS = 1000;
/** A search costs as much as dozens of frames, so a fireball or a star does not start one. In lost patience. */
const SEARCH_AFTER_MS = { covered: 250, dimmed: 1000 };
const SEARCH_EVERY_MS = 150;
/** A chain of stars and hypercubes can dim the board for longer than a lost one is waited for. */
const BLAST_PATIENCE = 5;
