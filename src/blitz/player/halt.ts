export type StopReason = 'limit' | 'board-gone' | 'mouse' | 'stuck' | 'unreadable' | 'interrupted';

/** Thrown to end play from wherever the loop is, so that no later click can slip through. */
export class Halt extends Error {
  constructor(readonly reason: StopReason) {
    super(reason);
  }
}

export const STOP_RULES = {
  /** The user needs the mouse to press Play, so the bot starts once the pointer has been still this long. */
  stillPointerMs: 500,
  lostBoardMs: 5000,
  refusalsInARow: 10,
  /** A board in plain view with nothing left to try. */
  noMoveMs: 10_000,
};
