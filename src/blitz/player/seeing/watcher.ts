import { type Board, CELL_COUNT, SIDE } from '../../board.js';
import type { Image, Rectangle } from '../../picture.js';
import { colorsSeen } from '../../rules/legal-swaps.js';
import { findLines } from '../../rules/lines.js';
import { boardOf, readCells } from '../../vision/read-board.js';
import { type CellHistory, extendHistory, isGem, isResting, UNSEEN } from './cell-history.js';
import { isCovered } from './cover.js';
import { MotionSensor } from './motion.js';

/** What one frame shows, in the light of those before it. */
export interface Sight {
  /** When the grab began. */
  at: number;
  image: Image;
  board: Board;
  cells: CellHistory[];
  /** For each cell: it holds a gem at rest, which is not about to vanish or fall. */
  steady: boolean[];
  /** Nothing on the board is under way. */
  quiet: boolean;
  /** Why nothing may be clicked. Blitz dims its board while it takes no move. */
  doubt?: 'dimmed' | 'covered';
  /** Nearly every cell changed at once, as when the window moves. */
  jolted: boolean;
}

/** Follows a board from frame to frame. */
export class Watcher {
  private readonly sensor = new MotionSensor();
  private cells: CellHistory[] = Array.from({ length: CELL_COUNT }, () => UNSEEN);
  private readonly doomedUntil = new Float64Array(CELL_COUNT).fill(-Infinity);
  private last: Sight | undefined;
  private usualBrightness = 0;
  private wasDim = false;
  private coveredUntil = -Infinity;

  see(image: Image, rectangle: Rectangle, at: number): Sight {
    const readings = readCells(image, rectangle);
    const { changed, brightness } = this.sensor.sense(image, rectangle);
    const elapsed = at - (this.last?.at ?? at);
    this.cells = this.cells.map((cell, index) =>
      extendHistory(cell, readings[index], changed[index], elapsed),
    );
    const board = boardOf(readings);

    const isDim = brightness < DIM * this.usualBrightness;
    const isJolt = !!this.last && !isDim && !this.wasDim && changed.filter(Boolean).length >= JOLT_CELLS;
    const doubt = this.judge(isDim, at);
    if (!doubt)
      this.usualBrightness += (brightness - this.usualBrightness) * (this.last ? BRIGHTNESS_DRIFT : 1);
    this.wasDim = isDim;

    const { cells } = this;
    const busy = this.findBusy(board, at);
    const steady = cells.map((cell, index) => isResting(cell) && !busy[index]);
    const quiet = !busy.includes(true) && cells.every(({ sameFor }) => sameFor >= QUIET_MS);
    return (this.last = {
      at,
      image,
      board,
      cells,
      steady,
      quiet,
      doubt,
      jolted: isJolt,
    });
  }

  private judge(isDim: boolean, at: number): Sight['doubt'] {
    if (isDim) return this.cells.filter(isGem).length >= LEAST_GEMS_WHEN_DIM ? 'dimmed' : 'covered';
    // The board stood frozen while it was dim, so gems that seem at rest may be in mid-fall or doomed.
    if (this.wasDim) this.cells = this.cells.map(({ letter, kind }) => ({ ...UNSEEN, letter, kind }));
    else if (isCovered(this.cells)) this.coveredUntil = at + COVER_LINGERS_MS;
    return at < this.coveredUntil ? 'covered' : undefined;
  }

  /** Lines, gaps and moving gems, and all that lies above them. */
  private findBusy(board: Board, at: number): boolean[] {
    for (const line of findLines(colorsSeen(board))) {
      const isStale = line.every((index) => this.cells[index].sameFor > STALE_MS);
      if (!isStale) for (const index of line) this.doomedUntil[index] = at + DOOM_MS;
    }
    const busy = new Array<boolean>(CELL_COUNT);
    for (let index = CELL_COUNT - 1; index >= 0; index--) {
      const cell = this.cells[index];
      const isMoving = isGem(cell)
        ? !isResting(cell)
        : cell.stillFor < STALE_MS && cell.gemlessFor < FIXTURE_MS;
      busy[index] = isMoving || at < this.doomedUntil[index] || (busy[index + SIDE] ?? false);
    }
    return busy;
  }
}

const DIM = 0.75;
const BRIGHTNESS_DRIFT = 0.02;
const LEAST_GEMS_WHEN_DIM = 16;
const JOLT_CELLS = 52;
/** Bridges the frames in which a dialog fades or slides in. */
const COVER_LINGERS_MS = 150;
/** Longer than the pause between two steps of a cascade in gweled. */
const QUIET_MS = 250;
/** Bridges the frames between a line and its gems' shrinking. */
const DOOM_MS = 80;
/** A line or gap that has stood this long is a misreading or a button, and will not collapse. */
const STALE_MS = 700;
/** The same, for one that is animated. */
const FIXTURE_MS = 2500;
