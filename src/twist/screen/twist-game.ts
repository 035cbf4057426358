// Twist as a game for the bot. The game takes a click only when its board is at rest, so the tactics wait for a whole
// board. They think about it while its last gems are still falling.
import type { Game, Occasion } from '../../bot/game.js';
import type { BoardHistory } from '../../bot/seeing/board-history.js';
import { lengthOf, type Span } from '../../bot/seeing/frame-rate.js';
import { linedCells, stoodFor } from '../../bot/seeing/rest.js';
import { type Board, CELL_COUNT, indexOf } from '../../grid/board.js';
import { boardOf } from '../../vision/read/read-board.js';
import { countGemsOn, isGem } from '../../vision/read/reading.js';
import { presentGems } from '../format/gem.js';
import { chooseTwist, type TwistChoice, type TwistMemory } from '../game/solver/choose-twist.js';
import { SHORT_FUSE } from '../game/solver/live/judge.js';
import { blockAt } from '../game/twists.js';
import { bombsOn, recallBombs, STEADY, turnBombs } from './counters.js';
import { recordsOn } from './pieces.js';
import { type LiveTwist, liveTwistOf, TWISTS } from './twist-move.js';

/** One board, from when it is first seen until it is twisted. */
interface SeenTurn {
  /** The board with its counters filled in from memory. */
  board: Board;
  ageMs: number;
  /** The screen shows a number that differs from the count. */
  isDisputed?: boolean;
  /** A bomb has few moves left, or had before the last match. */
  isUrgent?: boolean;
  /** What the solver remembered when this turn began. */
  before?: TwistMemory;
  choice?: TwistChoice | null;
}

interface Memory {
  /** The last turn that was worth playing. */
  turn?: SeenTurn;
  /** The solver's last answer, and the question that it was for. */
  thought?: { question: string; choice: TwistChoice | null };
}

export const TWIST: Game<Memory, LiveTwist> = {
  name: 'twist',
  isShownBy: () => true,
  isKnown: true,
  timings: {
    movesOnLanding: true,
    countdownMs: 10_000,
    pauseMs: 5000,
    dialogMs: 1500,
    // A fruit's blast hides the board for over 20 s in the Flash edition, on a slow machine.
    lostBoardMs: 60_000,
    slideMs: 0,
  },
  moves: TWISTS,
  start: () => ({}),
  follow: thinkAhead,
  choose,
  rank(board) {
    const choice = think({}, { board, ageMs: 0 }, []);
    return choice ? [{ cells: liveTwistOf(board, choice).cells, value: choice.points }] : [];
  },
};

function thinkAhead(memory: Memory, history: BoardHistory): void {
  const { cells, elapsedMs, doubt } = history;
  if (memory.turn) memory.turn.ageMs += elapsedMs;
  const landing = boardOf(cells.map((cell) => ({ ...cell, letter: cell.glimpse?.letter ?? cell.letter })));
  if (doubt || countGemsOn(landing) !== CELL_COUNT) return;
  const turn = turnOn(landing, memory, history);
  if (isReadyToTwist(turn.board)) think(memory, turn, []);
}

/** The whole of this frame's board counts, since a gem that is nearly in its place will have landed by the click. */
function choose(memory: Memory, _: Board, { history, pending, avoid }: Occasion): LiveTwist[] {
  const turn = turnOn(history.board, memory, history);
  const { board, ageMs } = turn;
  const patienceMs = lengthOf(PATIENCE, history.frameMs);
  if (pending > 0 || !isWorthPlaying(turn, history, patienceMs)) return [];
  const last = memory.turn?.choice;
  const missed = last && !last.matches ? blockAt(last.twist).map((cell) => history.cells[indexOf(cell)]) : [];
  if (missed.some(({ sameFor }) => sameFor < lengthOf(DEAF_AFTER_MISS, history.frameMs))) return [];
  const isWheelDue = bombsOn(board).some(({ counter }) => counter !== undefined && counter <= 0);
  // A click that came to nothing was most likely too early. So the same twist is tried again, and the blocks in
  // `avoid` are passed over only once this board has stood for a long time.
  const choice = isWheelDue ? null : think(memory, turn, ageMs > 2 * patienceMs ? avoid.flat() : []);
  memory.turn = { ...turn, choice };
  return choice ? [liveTwistOf(board, choice)] : [];
}

/**
 * The bot normally waits while a cell shows no gem, a line stands, a counter is in doubt, or an urgent board is not
 * clear. If that outlasts any animation, the cause is a piece that we misread or do not know, and waiting longer
 * would not help.
 */
function isWorthPlaying(turn: SeenTurn, { cells, frameMs }: BoardHistory, patienceMs: number): boolean {
  const { board, isDisputed, isUrgent } = turn;
  const bombs = bombsOn(board).map(indexOf);
  // A spark or a score over a gem can pass for a flame, and a rescue that counts on one loses the game.
  const isClear = cells.every(
    ({ markFor }, at) => markFor >= lengthOf(STEADY, frameMs) || bombs.includes(at),
  );
  const isReady = isReadyToTwist(board) && !isDisputed && (isClear || !isUrgent);
  return (
    cells.every((cell) => isGem(cell) || cell.gemlessFor >= patienceMs) &&
    (isReady || stoodFor(cells) >= patienceMs)
  );
}

/** Longer than the animation of any ordinary match. */
const PATIENCE: Span = [2500, 75];
/** After a twist that matches nothing, the Flash edition shows a board at rest a few frames before it listens. */
const DEAF_AFTER_MISS: Span = [60, 2];
/** What a bomb is taken to have whose counter is never seen. It is the least that the game deals. */
const SHORTEST_FUSE = 3;

/** A board that differs from the last one in a single cell was misread. One that differs more has been twisted. */
function turnOn(seen: Board, { turn: last }: Memory, history: BoardHistory): SeenTurn {
  const [now, then] = [seen, last?.board].map((board) => [...(board?.rows.join('') ?? '')]);
  const changed = now.filter(
    (letter, at) => letter !== then[at] && [letter, then[at]].every((one) => isGem({ letter: one })),
  );
  const isSameTurn = !!last && changed.length <= 1;
  const earlier = last ? bombsOn(last.board) : [];
  const bombs = isSameTurn ? earlier : turnBombs(earlier, last?.choice?.twist);
  // Only a match takes a bomb away or makes it fall.
  const areInPlace = isSameTurn || !last?.choice?.matches;
  const { board, isDisputed } = recallBombs(seen, { bombs, areInPlace }, history);
  const before = isSameTurn ? last.before : (last?.choice?.memory ?? last?.before);
  // Once new bombs arrive with few moves, any bomb is urgent, since a high number on one is probably a misreading.
  const isUrgent = [...bombs, ...bombsOn(board)].some(
    ({ counter = 0 }) => Math.min(counter, ...(before?.fuses ?? [])) <= SHORT_FUSE,
  );
  return { ageMs: 0, ...(isSameTurn && last), board, before, isDisputed, isUrgent };
}

/** No line is about to vanish, and every counter is known. */
const isReadyToTwist = (board: Board): boolean =>
  linedCells([...board.rows.join('')]).length === 0 &&
  bombsOn(board).every(({ counter }) => counter !== undefined);

/** The solver leaves the `stuck` cells alone if it can, as it does those that are unread. */
function think(memory: Memory, { board, before }: SeenTurn, stuck: number[]): TwistChoice | null {
  const marks = board.marks?.map((mark) =>
    mark.kind === 'bomb' ? { ...mark, counter: mark.counter ?? SHORTEST_FUSE } : mark,
  );
  const gems = presentGems(recordsOn({ ...board, marks })).map((line, row) =>
    line.map((gem, col) => (stuck.includes(indexOf({ row, col })) ? null : gem)),
  );
  const question = JSON.stringify([gems, before]);
  if (memory.thought?.question !== question) memory.thought = { question, choice: chooseTwist(gems, before) };
  return memory.thought.choice;
}
