import type { Board, Swap } from '../board.js';
import type { Image, Rectangle } from '../../image/picture.js';
import type { GameName } from '../games/profile.js';
import type { Style } from './acting/input-ladder.js';
import type { Clock, Screen } from './ports.js';
import type { ScreenSearch } from './seeing/screen-search.js';
import type { Viewport } from './seeing/viewport.js';
import type { Tally } from './tally.js';

/** What every part of a run shares once a board is found. */
export interface PlayContext {
  screen: Screen;
  clock: Clock;
  screenSearch: ScreenSearch;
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
  | { type: 'game'; game: GameName }
  /** The game's tactics are waiting on purpose. */
  | { type: 'resting' }
  | { type: 'swap'; swap: Swap; board: Board }
  /** `rectangle` is the board's place in `image`. */
  | { type: 'advice'; swap: Swap; board: Board; image: Image; rectangle: Rectangle }
  /** `image` is the frame on which the swap was chosen. */
  | { type: 'refused'; swap: Swap; board: Board; image: Image }
  | { type: 'style'; style: Style };

/** One way of playing. A step looks once, and acts at most on what it saw. */
export interface Bot {
  step(): Promise<void>;
}
