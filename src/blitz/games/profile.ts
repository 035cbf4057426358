import type { Board, SpecialKind, Swap } from '../board.js';

export const GAME_NAMES = ['blitz', 'lightning', 'classic', 'other'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** All that the live loop knows of a game. */
export interface GameProfile {
  /** Absent while the game has not been told. */
  name?: GameName;
  isShownBy(signs: Signs): boolean;
  timings: Timings;
  createTactics(run: Run): Tactics;
}

export interface Run {
  /** The board came while the bot was waiting. */
  appeared: boolean;
  /** When the bot's own play will be stopped, if it has a limit. */
  seconds?: number;
}

/** What play has shown so far. */
export interface Signs {
  /** The kinds of gem that have stood on the board for too long to be a misreading. */
  kinds: ReadonlySet<SpecialKind>;
  swapsTaken: number;
  isClone: boolean;
  /** It was found to take no swap while gems move. */
  takesTurns: boolean;
  /** The whole board slid sideways, out of its place. */
  hasSlidAway: boolean;
}

/** In milliseconds, at the game's full frame rate. */
export interface Timings {
  /** For a game that counts its time in frames, and so slows down with them: how long one should take. */
  frameMs?: number;
  /** The quickest and the slowest that two gems change places. */
  swapMs: [least: number, most: number];
  /** Whether a gem may be swapped on the first frame that shows it in its place, or must be seen to hold still. */
  swapsOnLanding: boolean;
  /** How long a failed swap lingers at its far end, and takes to come back. */
  lingerMs: number;
  bounceMs: number;
  /** For how long input is blocked, in case the board does not dim to show it. */
  blockMs: { star: number; hypercube: number; perGem: number };
  ending: {
    /** How long it can be deaf between rounds. */
    pauseMs: number;
    /** How long after its last movement a closing dialog can open. */
    dialogMs: number;
    /** Whether the board shakes from side to side when time is up, and at no other time. */
    shakes?: boolean;
  };
  /** How long the board may be out of view before the game is taken to be over. */
  lostBoardMs: number;
  /** How long it may stand to one side by itself, before that is taken for its new place. */
  slideMs: number;
}

/** A game's way of choosing swaps. One serves one run. */
export interface Tactics {
  /** Sees every frame from the first swap on, also while another game's tactics play. */
  follow?(view: View, elapsedMs: number): void;
  /** True while it is better to make no swap, for as long as that takes. */
  isResting?(): boolean;
  /** Swaps to make at once, in this order, or none if it is better to wait. `board` has only the gems at rest. */
  choose(board: Board, turn: Occasion): ChosenSwap[];
}

export interface View {
  board: Board;
  /** In reading order. `seconds` is what a time gem is worth. */
  cells: readonly { seconds?: number }[];
  /** How red the frame over the board is, in levels. Only its changes mean anything. */
  frameRed?: number;
  /** Why nothing may be clicked. PopCap's games dim the board while they take no move. */
  doubt?: 'dimmed' | 'covered';
}

export interface Occasion {
  avoid: Swap[];
  /** Whether swaps are made while gems move. */
  overlap: boolean;
  /** Nothing is under way, so there is nothing to wait for. */
  still: boolean;
  /** The most swaps to give. */
  room: number;
}

export interface ChosenSwap {
  swap: Swap;
  /** The cells that it is about to change, as indexes in reading order. */
  disturbed: number[];
}
