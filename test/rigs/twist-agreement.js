import { isDeepStrictEqual } from 'node:util';
import { createRandom, randomItem } from '#dist/random.js';
import { FastEngine } from '#dist/twist/game/solver/fast-engine.js';
import { pack, wallsOf } from '#dist/twist/game/solver/packed.js';
import { endsBoard, playTurn } from '#dist/twist/game/turn.js';
import { possibleTwists } from '#dist/twist/game/twists.js';
import { wildPosition } from './positions.js';

/** Plays a few twists on both engines, with unknown gems or the same luck. Gives the turns, and the first that differs. */
export function compareEngines(seed) {
  let position = wildPosition(seed);
  const engine = new FastEngine(wallsOf(position));
  const [choices, slowLuck, fastLuck] = [~seed, seed, seed].map((from, nth) =>
    nth && seed % 2 ? null : createRandom(from),
  );
  let state = pack(position);
  let turns = 0;
  for (; turns < 6 && possibleTwists(position.gems).length > 0; turns++) {
    const twist = randomItem(choices, possibleTwists(position.gems));
    const turn = playTurn(position, twist, slowLuck);
    state = engine.play(state, (twist.row + 1) * engine.walls.stride + twist.col, fastLuck);
    const { points, matched, wentOff, isGameOver, isLevelOver } = turn;
    // The fast engine does not deal Classic's next board.
    const board = isLevelOver && endsBoard(turn) ? { cells: state.cells } : {};
    const slow = {
      ...pack(turn.position),
      ...board,
      points,
      matched,
      wentOff: !!wentOff,
      isGameOver,
      isLevelOver,
    };
    const fast = { ...state, ticks: slow.ticks };
    if (!isDeepStrictEqual(fast, slow)) return { turns, difference: { seed, twist, fast, slow } };
    if (endsBoard(turn)) return { turns: turns + 1 };
    position = turn.position;
  }
  return { turns };
}
