// Twist with the Flash edition's timings, behind eyes, a mouse and a clock, in simulated time. It draws no pixels, and
// has only the rules that the live loop can feel: lines, falls, bombs and locks.
import { findLines } from '#dist/grid/gem-lines.js';
import { createRandom, randomItem } from '#dist/random.js';
import { PLACE } from './generated-game.js';

const FRAME_MS = 1000 / 30;
/** In frames. A counter shows its old number for a while, and then none, before it slides back in. */
const FRAMES = {
  turn: 6,
  afterMiss: 2,
  bounce: 10,
  pop: 8,
  fall: 7,
  oldCounter: 3,
  counter: 10,
  beforeWheel: 20,
};
const UNREAD = { letter: '?', confidence: 0 };

export class FakeTwist {
  now = 0;
  /** Each twist made: its block's top left cell, whether it matched, and how long the board had been at rest. */
  twists = [];
  tally = { early: 0, wrongBlock: 0, covered: 0, bounced: 0, offCorner: 0 };
  /** A dialog. The wheel sets it too. */
  isCovered = false;
  hasBombGoneOff = false;
  /** While this is set, the game shows a board at rest and hears nothing. */
  isDeaf = false;
  /** Whether the ring makes the top left gem of its block unreadable. */
  hasGlare = false;
  /** What a counter reads as while it slides back in. With 'plain' or 'flame', its bomb reads as that. */
  misreadAs;
  /** Whether red gems read as flames for a moment after each turn, as they do under sparks and scores. */
  hasSparks = false;
  /** The next new piece is a bomb with this counter. */
  nextCounter;
  /** Runs each time that the board comes to rest. */
  onRest = () => {};
  #frame = 0;
  #turnedAt = -Infinity;
  #restedAt = 0;
  #script;
  #ring;
  #pointer = { x: 0, y: 0 };
  #shown;
  #looked;

  /** A piece has a `color`, and may have a `counter`, a `lock`, or an `unseen` lock. */
  constructor(seed = 1) {
    const random = createRandom(seed);
    this.newPiece = () => {
      const counter = this.nextCounter;
      this.nextCounter = undefined;
      return { color: randomItem(random, [...'ROYGBPW']), counter };
    };
    this.pieces = Array.from({ length: 64 }, this.newPiece);
    for (let lined; (lined = this.#lined()).length > 0;) this.pieces[lined[0]] = this.newPiece();
    this.#shown = this.#draw();
  }

  clock = { now: () => this.now, sleep: async (ms) => this.#advance(ms) };

  eyes = {
    search: async () => {
      this.#advance(60);
      return this.isCovered ? undefined : { place: PLACE, rectangle: PLACE, boards: 1 };
    },
    follow() {},
    look: async (at) => {
      const [{ cells, looks }, before] = [this.#shown, this.#looked];
      this.#looked = this.#shown;
      this.#advance(8);
      const changed = [...looks.keys()].filter((cell) => looks[cell] !== before?.looks[cell]);
      return {
        sight: { at, place: PLACE, art: 'twist', cells, isNew: changed.length > 0, changed, brightness: 230 },
      };
    },
  };

  mouse = {
    position: async () => this.#pointer,
    moveTo: async (point) => void (this.#pointer = point),
    press: async () => this.#press(),
    release: async () => {},
  };

  /** Makes a twist as a person would. */
  twist(corner) {
    this.#script = this.#play(corner);
  }

  #press() {
    const [x, y] = ['x', 'y'].map((axis) => (8 * (this.#pointer[axis] - PLACE[axis])) / PLACE.width);
    if (![x, y].every((at) => Number.isInteger(at) && at > 0 && at < 8)) this.tally.offCorner++;
    else if (this.isCovered) this.tally.covered++;
    else if (this.#script || this.isDeaf) this.tally.early++;
    else {
      // The ring is where the pointer was when the last frame was drawn.
      this.tally.wrongBlock += Number(this.#ring !== this.cornerUnderPointer());
      this.twist(this.#ring);
    }
  }

  cornerUnderPointer() {
    const [col, row] = ['x', 'y'].map(
      (axis) => Math.round((8 * (this.#pointer[axis] - PLACE[axis])) / PLACE.width) - 1,
    );
    return 8 * row + col;
  }

  #lined = () => [...new Set(findLines(this.pieces.map((piece) => piece?.color)).flat())];

  /** Yields once a frame. */
  *#play(corner) {
    const [block, waitedMs] = [[corner, corner + 1, corner + 9, corner + 8], this.now - this.#restedAt];
    const held = block.map((cell) => this.pieces[cell]);
    if (held.some(({ lock, unseen }) => lock ?? unseen)) {
      this.tally.bounced++;
      return yield* this.#stir(block, FRAMES.bounce);
    }
    this.#turnedAt = this.#frame;
    for (const piece of this.pieces) if (piece.counter) piece.counter--;
    block.forEach((cell, nth) => (this.pieces[cell] = held.at(nth - 1)));
    this.twists.push({ corner, matched: this.#lined().length > 0, waitedMs });
    yield* this.#stir(block, FRAMES.turn);
    if (this.#lined().length === 0) yield* Array(FRAMES.afterMiss);
    for (let lined; (lined = this.#lined()).length > 0;) {
      yield* Array(2);
      yield* this.#stir(lined, FRAMES.pop);
      const before = [...this.pieces];
      for (const cell of lined.toSorted((one, other) => one - other))
        for (let at = cell; at >= 0; at -= 8) this.pieces[at] = this.pieces[at - 8] ?? this.newPiece();
      yield* this.#stir(
        [...before.keys()].filter((cell) => before[cell] !== this.pieces[cell]),
        FRAMES.fall,
        true,
      );
    }
    if (this.pieces.some(({ counter }) => counter === 0)) {
      this.hasBombGoneOff = true;
      yield* Array(FRAMES.beforeWheel);
      this.isCovered = true;
    }
  }

  /** Falling gems can be glimpsed in the last two frames before they land. */
  *#stir(cells, frames, isFall) {
    for (let left = frames; left > 0; left--) {
      for (const cell of cells) this.pieces[cell].offset = isFall && left <= 2 ? -0.12 * left : 1;
      yield;
    }
    for (const cell of cells) delete this.pieces[cell].offset;
  }

  #advance(ms) {
    const until = this.now + ms;
    while ((this.#frame + 1) * FRAME_MS <= until) {
      this.now = ++this.#frame * FRAME_MS;
      this.#ring = this.cornerUnderPointer();
      if (this.#script?.next().done) {
        [this.#script, this.#restedAt] = [undefined, this.now];
        this.onRest();
      }
      this.#shown = this.#draw();
    }
    this.now = until;
  }

  #draw() {
    const cells = this.pieces.map((piece, cell) =>
      this.isCovered && cell >= 16 && cell < 48
        ? { ...UNREAD, foreign: true }
        : this.hasGlare && cell === this.#ring
          ? UNREAD
          : this.#read(piece),
    );
    const isMoving = (cell) => this.pieces[cell].offset && !cells[cell].foreign;
    return {
      cells,
      looks: cells.map((reading, cell) => JSON.stringify([reading, isMoving(cell) && this.#frame])),
    };
  }

  #read({ color: letter, counter, lock, offset = 0 }) {
    if (offset === 1) return UNREAD;
    const age = this.#frame - this.#turnedAt;
    const sliding = age <= FRAMES.oldCounter ? counter + 1 : age <= FRAMES.turn ? undefined : this.misreadAs;
    const shown = age <= FRAMES.counter ? sliding : counter;
    const isSparkling = this.hasSparks && (!!this.#script || this.now - this.#restedAt < 250);
    const isFlame = counter === undefined ? isSparkling && letter === 'R' : shown === 'flame';
    const isBomb = counter !== undefined && typeof shown !== 'string';
    const mark = isBomb
      ? { kind: 'bomb', counter: shown }
      : lock
        ? { lock }
        : isFlame
          ? { kind: 'flame' }
          : undefined;
    return { ...(offset ? UNREAD : { letter, confidence: 1 }), glimpse: { letter, x: 0, y: offset }, mark };
  }
}
