import { type Board, CELL_COUNT, EMPTY } from '../../board.js';
import type { Image, Rectangle } from '../../../image/picture.js';
import type { View } from '../../games/profile.js';
import { colorsSeen } from '../../rules/legal-swaps.js';
import { findLines } from '../../rules/lines.js';
import { readFrameRed } from '../../vision/frame-red.js';
import { boardOf } from '../../vision/read/read-board.js';
import { sampleBoard } from '../../vision/samples.js';
import { type CellReading, isGem, type Reader } from '../../vision/read/reading.js';
import { type CellHistory, extendHistory, isInPlace, UNSEEN } from './cell-history.js';
import { isCovered } from './cover.js';
import { type FrameRate, lengthOf, type Span } from './frame-rate.js';
import { MotionSensor } from './motion.js';
import { judgeSlide, sidewaysShift } from './slide.js';

/** What one frame shows, in the light of those before it. */
export interface Sight extends View {
  /** When the grab began. */
  at: number;
  image: Image;
  /** The board's place in the image. */
  rectangle: Rectangle;
  cells: CellHistory[];
  /** How much later this is than the last sight, for the game: none while its next frame is still to come. */
  elapsedMs: number;
  frameMs: number;
  /** Nothing on the board is under way. */
  quiet: boolean;
  /** This one frame shows a full board, with no line on it. */
  landed: boolean;
  /** The whole board is moving, with its window or by itself. */
  shifted?: 'jolted' | 'sliding' | 'askew';
}

/** Follows a board from frame to frame. */
export class FrameHistory {
  private readonly sensor = new MotionSensor();
  private cells: CellHistory[] = Array.from({ length: CELL_COUNT }, () => UNSEEN);
  private readings: CellReading[] = [];
  private last: Sight | undefined;
  private drawnAt = -Infinity;
  private readAt = -Infinity;
  private shift: number | undefined;
  private wasDim = false;
  private coveredUntil = -Infinity;

  /** `usualBrightness` comes from an earlier history, when the board has moved. */
  constructor(
    private readonly rate: FrameRate,
    public usualBrightness = 0,
  ) {}

  see(image: Image, rectangle: Rectangle, reader: Reader, at: number): Sight {
    const { last } = this;
    const { isNew, changed, brightness } = this.sensor.sense(image, rectangle);
    // Between two frames everything looks still, so that time counts only once it is too long for a frame.
    if (last && !isNew && at - this.drawnAt < FRAMES_TO_STALL * this.rate.frameMs)
      return { ...last, at, elapsedMs: 0, shifted: undefined };
    const changedCount = changed.filter(Boolean).length;
    if (isNew) {
      this.drawnAt = at;
      this.rate.countFrame(at, changedCount > 0);
    }
    if (isNew || at - this.readAt > REREAD_MS)
      [this.readings, this.readAt] = [reader.read(sampleBoard(image, rectangle)), at];

    const { frameMs } = this.rate;
    const elapsedMs = at - (last?.at ?? at);
    const lined = findLines(
      colorsSeen(boardOf(this.readings.map((cell) => ({ ...cell, ...cell.glimpse })))),
    ).flat();
    this.cells = this.cells.map((cell, index) =>
      extendHistory(cell, this.readings[index], changed[index], elapsedMs, lined.includes(index)),
    );
    const isDim = brightness < DIM * this.usualBrightness;
    const shifted = this.judgeShift(!!last && !isDim && !this.wasDim && changedCount >= JOLT.pixels);
    const doubt = isDim ? this.judgeDim(brightness) : this.judgeCover(at);
    if (!doubt)
      this.usualBrightness +=
        (brightness - this.usualBrightness) * (this.usualBrightness ? BRIGHTNESS_DRIFT : 1);
    this.wasDim = isDim;

    const { cells } = this;
    const board = boardOf(this.readings);
    const landed = hasLanded(board, cells);
    const quiet = isQuiet(board, cells, frameMs);
    return (this.last = {
      at,
      image,
      rectangle,
      board,
      cells,
      frameRed: readFrameRed(image, rectangle),
      elapsedMs,
      frameMs,
      quiet,
      landed,
      doubt,
      shifted,
    });
  }

  private judgeShift(hasFlashed: boolean): Sight['shifted'] {
    const before = this.shift;
    this.shift = sidewaysShift(this.readings);
    const slide = judgeSlide(this.shift, before);
    if (slide) return slide;
    // A flash changes every cell's pixels too, but leaves the gems where they were.
    const newLetters = this.cells.filter(({ sameFor }) => sameFor === 0).length;
    return hasFlashed && newLetters >= JOLT.letters ? 'jolted' : undefined;
  }

  /** A blast dims the board and flickers over it. What is darker than that, or still, is something else. */
  private judgeDim(brightness: number): Sight['doubt'] {
    const flickers = this.cells.some(({ stillFor }) => stillFor < BLAST_FLICKER_MS);
    return flickers && brightness > DARK * this.usualBrightness ? 'dimmed' : 'covered';
  }

  private judgeCover(at: number): Sight['doubt'] {
    const { frameMs } = this.rate;
    // The board stood frozen while it was dim, so gems that seem at rest may be in mid-fall or doomed.
    if (this.wasDim) this.cells = this.readings.map((reading) => ({ ...UNSEEN, ...reading }));
    else if (isCovered(this.cells, frameMs)) this.coveredUntil = at + lengthOf(COVER_LINGERS, frameMs);
    return at < this.coveredUntil ? 'covered' : undefined;
  }
}

/** No cell has just changed, no line is about to vanish, and no gap is about to be filled. */
function isQuiet(board: Board, cells: readonly CellHistory[], frameMs: number): boolean {
  const [quietMs, staleMs] = [lengthOf(QUIET, frameMs), lengthOf(STALE, frameMs)];
  const hasSettled = (cell: CellHistory): boolean =>
    cell.sameFor >= quietMs && (isGem(cell) || cell.stillFor >= staleMs || cell.gemlessFor >= FIXTURE_MS);
  const isStale = (line: number[]): boolean => line.every((cell) => cells[cell].sameFor >= staleMs);
  return cells.every(hasSettled) && findLines(colorsSeen(board)).every(isStale);
}

function hasLanded(board: Board, cells: readonly CellHistory[]): boolean {
  const hidden = cells.filter((cell) => !isGem(cell));
  if (hidden.length > MOST_IF_LANDED.hidden || hidden.some(({ letter }) => letter === EMPTY)) return false;
  const astray = cells.filter((cell) => !isInPlace(cell));
  return astray.length <= MOST_IF_LANDED.astray && findLines(colorsSeen(board)).length === 0;
}

/** A floating score may hide a gem, and a special's glow seems to shift it. */
const MOST_IF_LANDED = { hidden: 1, astray: 4 };
/** As shares of the usual brightness. */
const DIM = 0.75;
const DARK = 0.3;
const BRIGHTNESS_DRIFT = 0.02;
const BLAST_FLICKER_MS = 500;
/** In cells. */
const JOLT = { pixels: 52, letters: 40 };
const FRAMES_TO_STALL = 2.5;
/** The sensor looks at few pixels, so a picture that it finds unchanged is still read now and then. */
const REREAD_MS = 100;
/** Bridges the frames in which a dialog fades or slides in. */
const COVER_LINGERS: Span = [150, 1.5];
/** Longer than the pause between two steps of a cascade in gweled. */
const QUIET: Span = [250, 3];
/** A line or gap that has stood this long is a misreading or a button, and will not collapse. */
const STALE: Span = [700, 20];
/** The same, for one that is animated. */
const FIXTURE_MS = 2500;
