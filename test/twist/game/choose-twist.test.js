import { createRandom } from '#dist/random.js';
import { hasFlag } from '#dist/twist/format/gem.js';
import { dealBoard } from '#dist/twist/game/gravity.js';
import { playTwists } from '#dist/twist/game/play.js';
import { loadPosition } from '#dist/twist/game/position.js';
import { chooseTwist } from '#dist/twist/game/solver/choose-twist.js';
import { Reach } from '#dist/twist/game/solver/live/reach.js';
import { pack, wallsOf } from '#dist/twist/game/solver/packed.js';
import { PUZZLE_STANDING } from '#dist/twist/game/standing.js';
import { matchingTwists } from '#dist/twist/game/twists.js';
import { FlashGame } from '../../../bench/twist/flash-game.js';
import { plantedPuzzle, positionFrom } from '../../rigs/positions.js';

const gemsOf = (text) => positionFrom(text).gems;

test('with nothing to fear it matches, and remembers the chain', () => {
  const gems = dealBoard(8, 8, createRandom(1));
  const { twist, matches, isInDanger, memory } = chooseTwist(gems, { chainSteps: 5 });
  expect(matchingTwists(gems)).toContainEqual({ row: twist.row, col: twist.col });
  expect([matches, isInDanger, memory.chainSteps]).toEqual([true, false, 6]);
});

test.each([0, 1, 2, 3])('it defuses planted bomb %i, which takes all of its four moves', (seed) => {
  let position = plantedPuzzle(seed, 4);
  const hasBomb = () => position.gems.flat().some((gem) => hasFlag(gem, 'bomb'));
  while (hasBomb()) {
    const [turn] = playTwists(position, [chooseTwist(position.gems).twist]);
    expect(turn.wentOff).toBeNull();
    ({ position } = turn);
  }
});

test('it defuses a bomb with a line, where a cascade that may not come would pay more', () => {
  const gems = gemsOf(
    `R B O P G+bomb:4 G P R / O B -+coal Y Y R+locked B P / P W P -+coal O -+coal G G /
    O B P -+coal W -+coal W O / W W G R R -+coal P P / W P+locked R G Y -+coal O B /
    Y G+locked Y+locked P G R P B / R G G W Y O O P`.replaceAll('\n', ' '),
  );
  const { plan } = chooseTwist(gems, { chainSteps: 4, fuses: [5, 5] });
  const turns = playTwists(loadPosition(gems, PUZZLE_STANDING), plan);
  const { position } = turns.find(({ matched }) => matched);
  expect(position.gems.flat().some((gem) => hasFlag(gem, 'bomb'))).toBe(false);
  expect(plan.map(({ block }) => block)).not.toContain('d5:e6');
});

test('it says so when a bomb is beyond help, and still gives a twist', () => {
  expect(chooseTwist(gemsOf('G+bomb:2 . . . / R R . . / . . R .'))).toMatchObject({ isInDanger: true });
});

test('it gives nothing where no block can turn', () => {
  expect(chooseTwist(gemsOf('R G / B+locked Y'))).toBeNull();
});

test('it leaves an unread cell alone if another twist matches', () => {
  const gems = gemsOf('R R . R R . . / . R . . . . . / . . . G G . . / . . . . . G .');
  const withUnread = gems.with(1, gems[1].with(2, null));
  expect([gems, withUnread].map((board) => chooseTwist(board).twist.block)).toEqual(['b1:c2', 'f3:g4']);
});

test("it learns a new bomb's counter, and takes no old bomb for a new one", () => {
  const fusesAfter = (...boards) =>
    boards.reduce((memory, text) => chooseTwist(gemsOf(text), memory).memory, undefined).fuses;
  expect(fusesAfter('G+bomb:9 . . / . . .', 'G+bomb:8 . . / . . .')).toEqual([]);
  expect(fusesAfter('G+bomb:9 . . / . . .', 'G+bomb:8 . R+bomb:3 / . . .')).toEqual([3]);
});

test("a blast is reckoned from where its gem's line is, and not from where the gem lies", () => {
  // The lightning gem shares the bomb's row, but matches only in the row above.
  const position = positionFrom('. . B B . / B+lightning . . . O+bomb:5 / . . . . .');
  const walls = wallsOf(position);
  const reach = new Reach(walls);
  reach.load(pack(position).cells);
  expect(reach.toBlast(reach.bombs[0], 9)).toBe(3);
});

test('it survives eight three-move bombs in a simulated game', () => {
  const game = new FlashGame(1, { level: 12, chainSteps: 120 });
  for (let memory; !game.isOver && game.bombs < 8;) {
    const choice = chooseTwist(game.position.gems, memory);
    ({ memory } = choice);
    game.play(choice.twist);
  }
  expect(game).toMatchObject({ bombs: 8, isLost: false });
});
