// Twist positions for the tests and the benchmark: typed ones, random ones, and bomb puzzles.
import { createRandom, randomBelow, randomItem } from '#dist/random.js';
import { readToken } from '#dist/twist/edit/token.js';
import { COLORS, presentGem } from '#dist/twist/format/gem.js';
import { dealBoard } from '#dist/twist/game/gravity.js';
import { findLines } from '#dist/twist/game/lines.js';
import { newPiece } from '#dist/twist/game/piece.js';
import { loadPosition } from '#dist/twist/game/position.js';
import { FastEngine } from '#dist/twist/game/solver/fast-engine.js';
import { BOMB, pack, wallsOf } from '#dist/twist/game/solver/packed.js';
import { PUZZLE_STANDING } from '#dist/twist/game/standing.js';
import { blockAt, possibleTwists } from '#dist/twist/game/twists.js';

/** From a board file's cells, with a slash between rows. A dot is a gem that matches nothing. */
export function positionFrom(text, standing = {}) {
  const gems = text.split('/').map((row) => row.trim().split(/\s+/).map(gemFrom));
  return loadPosition(gems, { ...PUZZLE_STANDING, ...standing });
}

function gemFrom(token) {
  return token === '.' ? newPiece('unknown') : presentGem(readToken(token).value.gem);
}

const KINDS = `flame flame lightning supernova fruit fruit ice coal locked pinned bomb:1 bomb:2 bomb:5 bomb:12
  bomb+locked:3 doom:1 doom:4 lock-forming lock-forming+lockIn=4 doom-forming doom-forming+lockIn=2
  flame+lock-forming fruit+flame unmatchable sparkles`.split(/\s+/);

/** Of any size and standing. It has few colours and many kinds, so that every rule meets every other. */
export function wildPosition(seed) {
  const random = createRandom(seed);
  const below = (limit) => randomBelow(random, limit);
  const [rows, columns, colors, rarity] = [2 + below(7), 2 + below(7), 3 + below(5), 2 + below(12)];
  const token = () => 'RWGYPOB'[below(colors)] + (below(rarity) === 0 ? `+${randomItem(random, KINDS)}` : '');
  const text = Array.from({ length: rows }, () => Array.from({ length: columns }, token).join(' ')).join('/');
  return positionFrom(text, {
    mode: randomItem(random, ['classic', 'zen']),
    goal: randomItem(random, [null, 500, 3000]),
    chainSteps: randomItem(random, [0, 3, 12, 119, 148, 151]),
    freezeMoves: randomItem(random, [0, 0, 0, 1]),
    fruitsAwarded: below(9),
    wheelWins: below(3),
  });
}

/** A dealt board with one or two bombs that have up to three moves, among other hazards and specials. */
export function bombPuzzle(seed) {
  const random = createRandom(seed);
  const gems = dealBoard(8, 8, random);
  const put = (kind) => change(gems, { row: randomBelow(random, 8), col: randomBelow(random, 8) }, kind);
  const others = [
    'locked',
    'locked',
    'locked',
    'coal',
    'flame',
    'lightning',
    'doom:3',
    'fruit',
    'ice',
    'lock-forming',
  ];
  for (let count = randomBelow(random, 8); count > 0; count--) put(randomItem(random, others));
  for (let count = 1 + randomBelow(random, 2); count > 0; count--)
    put(`bomb:${randomItem(random, [1, 2, 3, 3, 3])}`);
  return loadPosition(gems, { ...PUZZLE_STANDING, chainSteps: randomItem(random, [0, 30]) });
}

/**
 * A bomb with `depth` moves, made by turning a solved board backwards that often. No three twists defuse it.
 * Half of them are solved by a line through the bomb, and half by a flame beside it.
 */
export function plantedPuzzle(seed, depth) {
  const random = createRandom(seed);
  for (;;) {
    const { gems, keys } = solvedBoard(random, depth, seed % 2 === 1);
    let turned = 0;
    while (turned < depth && turnBack(gems, keys, random)) turned++;
    const position = turned === depth && loadPosition(gems, PUZZLE_STANDING);
    if (position && !searchInFull(position, 3, ({ cells }) => cells.every((gem) => !(gem & BOMB))))
      return position;
  }
}

/** Whether some `depth` twists, or fewer that reach the goal, let nothing go off. It prunes nothing. */
export function searchInFull(position, depth, isGoal = (_, left) => left === 0) {
  const engine = new FastEngine(wallsOf(position));
  const search = (state, left) =>
    !state.wentOff &&
    (isGoal(state, left) ||
      (left > 0 &&
        engine.walls.blocks.some(
          (twist) => engine.canTurn(state, twist) && search(engine.play(state, twist, null), left - 1),
        )));
  return search(pack(position), depth);
}

function change(gems, { row, col }, kind, color = gems[row][col].color) {
  return (gems[row][col] = gemFrom(`${color}+${kind}`));
}

/** The keys' colours are rare elsewhere, or there would be a shorter way. */
function solvedBoard(random, counter, byFlame) {
  const gems = dealBoard(8, 8, random);
  const [color, other] = [randomBelow(random, 7), 1 + randomBelow(random, 6)].map(
    (n, nth, [first]) => COLORS[(n + nth * first) % 7],
  );
  const rest = COLORS.slice(0, 7).filter((one) => one !== color && (!byFlame || one !== other));
  for (const [row, line] of gems.entries()) {
    for (const [col, gem] of line.entries()) {
      if (rest.includes(gem.color) || randomBelow(random, 4) === 0) continue;
      do gems[row][col] = newPiece(randomItem(random, rest));
      while (findLines(gems).length > 0);
    }
  }
  const [lane, start, isRow] = [randomBelow(random, 8), randomBelow(random, 6), randomBelow(random, 2)];
  const cellAt = (along, across = lane) =>
    isRow ? { row: across, col: along } : { row: along, col: across };
  const key = start + randomBelow(random, 3);
  const kindAt = (along) => (along !== key ? 'plain' : byFlame ? 'flame' : `bomb:${counter}`);
  const keys = [start, start + 1, start + 2].map((along) =>
    change(gems, cellAt(along), kindAt(along), color),
  );
  if (byFlame) keys.push(change(gems, cellAt(key, lane === 7 ? 6 : lane + 1), `bomb:${counter}`, other));
  return { gems, keys };
}

/** Turns a block anticlockwise that leaves no line, and takes the keys further apart. */
function turnBack(gems, keys, random) {
  const turned = (twist) => {
    const [copy, block] = [gems.map((line) => [...line]), blockAt(twist)];
    block.forEach(
      ({ row, col }, nth) => (copy[row][col] = gems[block[(nth + 1) % 4].row][block[(nth + 1) % 4].col]),
    );
    return copy;
  };
  const spread = (board) => {
    const places = keys.map((key) => board.flat().indexOf(key));
    const gap = (a, b) => Math.abs((a >> 3) - (b >> 3)) + Math.abs((a & 7) - (b & 7));
    return places.reduce((sum, a) => sum + places.reduce((part, b) => part + gap(a, b), 0), 0);
  };
  const before = spread(gems);
  const choices = possibleTwists(gems)
    .map(turned)
    .filter((board) => spread(board) > before && findLines(board).length === 0);
  if (choices.length > 0) gems.splice(0, 8, ...randomItem(random, choices));
  return choices.length > 0;
}
