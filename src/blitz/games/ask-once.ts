import type { Tactics } from './profile.js';

/** Spares a costly choice that said to wait, until the board or `clock` gives it a new question. */
export function askOnce(choose: Tactics['choose'], clock: () => number = () => 0): Tactics['choose'] {
  let waitedOn = '';
  return (board, turn) => {
    const asked = [board.rows, turn.avoid.length, turn.still, clock()].join();
    const chosen = asked === waitedOn ? [] : choose(board, turn);
    waitedOn = chosen.length > 0 ? '' : asked;
    return chosen;
  };
}
