import type { Board, Swap } from '../board.js';
import type { Image, Rectangle } from '../../image/picture.js';
import type { Style } from './acting/tempo.js';
import type { Clock, Screen } from './ports.js';
import type { Lookout } from './seeing/lookout.js';
import type { Viewport } from './seeing/viewport.js';
import type { Tally } from './tally.js';

/** What every part of a run shares once a board is found. */
export interface Table {
  screen: Screen;
  clock: Clock;
  lookout: Lookout;
  /** Replaced when the board moves. */
  viewport: Viewport;
  tally: Tally;
  report: (event: BotEvent) => void;
}

export type BotEvent =
  /** `needs` is what keeps play from starting. */
  | { type: 'waiting'; needs: 'board' | 'mouse' }
  | { type: 'found'; image: Image; rectangle: Rectangle; boards: number }
  | { type: 'moved'; rectangle: Rectangle }
  | { type: 'frame'; board: Board; paused: boolean }
  | { type: 'swap' | 'advice'; swap: Swap; board: Board }
  /** `image` is the frame on which the swap was chosen. */
  | { type: 'refused'; swap: Swap; board: Board; image: Image }
  | { type: 'style'; style: Style };

/** One way of playing. A step looks once, and acts at most on what it saw. */
export interface Player {
  step(): Promise<void>;
}
