import { type Board, CELL_COUNT } from '../../board.js';
import type { Image, Rectangle } from '../../../image/picture.js';
import { colorsSeen } from '../../rules/legal-swaps.js';
import { findLines } from '../../rules/lines.js';
import { boardOf } from '../../vision/read/read-board.js';
import { sampleBoard } from '../../vision/samples.js';
import { isGem, type Reader } from '../../vision/read/reading.js';
import { type CellHistory, extendHistory, UNSEEN } from './cell-history.js';
import { isCovered } from './cover.js';
import { MotionSensor } from './motion.js';

/** What one frame shows, in the light of those before it. */
export interface Sight {
  /** When the grab began. */
  at: number;
  image: Image;
  board: Board;
  cells: CellHistory[];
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
  private last: Sight | undefined;
  private wasDim = false;
  private coveredUntil = -Infinity;

  /** `usualBrightness` comes from an earlier watcher, when the board has moved. */
  constructor(public usualBrightness = 0) {}

  see(image: Image, rectangle: Rectangle, reader: Reader, at: number): Sight {
    const readings = reader.read(sampleBoard(image, rectangle));
    const { changed, brightness } = this.sensor.sense(image, rectangle);
    const elapsed = at - (this.last?.at ?? at);
    this.cells = this.cells.map((cell, index) =>
      extendHistory(cell, readings[index], changed[index], elapsed),
    );
    const board = boardOf(readings);

    const isDim = brightness < DIM * this.usualBrightness;
    const isJolt = !!this.last && !isDim && !this.wasDim && changed.filter(Boolean).length >= JOLT_CELLS;
    const doubt = isDim ? this.judgeDim(brightness) : this.judgeCover(at);
    if (!doubt)
      this.usualBrightness +=
        (brightness - this.usualBrightness) * (this.usualBrightness ? BRIGHTNESS_DRIFT : 1);
    this.wasDim = isDim;

    const { cells } = this;
    const quiet = isQuiet(board, cells);
    return (this.last = {
      at,
      image,
      board,
      cells,
      quiet,
      doubt,
      jolted: isJolt,
    });
  }

  /** A blast dims the board and flickers over it. What is darker than that, or still, is something else. */
  private judgeDim(brightness: number): Sight['doubt'] {
    const flickers = this.cells.some(({ stillFor }) => stillFor < BLAST_FLICKER_MS);
    return flickers && brightness > DARK * this.usualBrightness ? 'dimmed' : 'covered';
  }

  private judgeCover(at: number): Sight['doubt'] {
    // The board stood frozen while it was dim, so gems that seem at rest may be in mid-fall or doomed.
    if (this.wasDim) this.cells = this.cells.map(({ letter, kind }) => ({ ...UNSEEN, letter, kind }));
    else if (isCovered(this.cells)) this.coveredUntil = at + COVER_LINGERS_MS;
    return at < this.coveredUntil ? 'covered' : undefined;
  }
}

/** No cell has just changed, no line is about to vanish, and no gap is about to be filled. */
function isQuiet(board: Board, cells: readonly CellHistory[]): boolean {
  const hasSettled = (cell: CellHistory): boolean =>
    cell.sameFor >= QUIET_MS && (isGem(cell) || cell.stillFor >= STALE_MS || cell.gemlessFor >= FIXTURE_MS);
  const isStale = (line: number[]): boolean => line.every((cell) => cells[cell].sameFor >= STALE_MS);
  return cells.every(hasSettled) && findLines(colorsSeen(board)).every(isStale);
}

/** As shares of the usual brightness. */
const DIM = 0.75;
const DARK = 0.3;
const BRIGHTNESS_DRIFT = 0.02;
const BLAST_FLICKER_MS = 500;
const JOLT_CELLS = 52;
/** Bridges the frames in which a dialog fades or slides in. */
const COVER_LINGERS_MS = 150;
/** Longer than the pause between two steps of a cascade in gweled. */
const QUIET_MS = 250;
/** A line or gap that has stood this long is a misreading or a button, and will not collapse. */
const STALE_MS = 700;
/** The same, for one that is animated. */
const FIXTURE_MS = 2500;
