/* global window, document, time, twist */
// Pictures of the Flash Twist's board, each labelled by the game itself.
import { seedRandom } from '../open-game.js';
import { BOARD, openHeldTwist } from './flash-twist.js';

/**
 * Gives `count` frames, each with its `png`, the `board`'s place in it, the game's `state`, the top left cell of the `ring`, and 64 `pieces` with their
 * `x` and `y` in cells. `specialShare` of the cells are set to special pieces, with counters from `counters`. With
 * `plays`, twists are made, and frames are also taken in the middle of them.
 */
export async function* takeTwistFrames({ count, seed, mode = 'classic', zoom = 1, webGl, ...options }) {
  const rig = await openHeldTwist(mode, { zoom, webGl });
  try {
    await rig.page.evaluate(seedRandom, seed);
    await rig.page.evaluate(setUpShoot, { board: BOARD, specialShare: 0.3, counters: [1, 20], ...options });
    for (let taken = 0; taken < count;) {
      for (const { picture, ...label } of await rig.page.evaluate(() => window.shoot())) {
        if (taken++ < count) yield { png: Buffer.from(picture.split(',')[1], 'base64'), ...label };
      }
    }
  } finally {
    await rig.close();
  }
}

/** Runs in the page. Each call of `window.shoot()` changes the board, and gives a few frames of it. */
function setUpShoot({ board, specialShare, counters: [least, most], plays }) {
  const MARGIN = 0.25 * board.cell;
  /** At each twist, every counter slides out and back in. */
  const COUNTER_FRAMES = 10;
  let turnedAt = -Infinity;
  const below = (limit) => Math.floor(Math.random() * limit);
  const pick = (list) => list[below(list.length)];
  const [FORMING, CLOSED] = [{ lock: 'forming' }, { lock: 'closed' }];
  const KINDS = ['flame', 'flame', 'flame', 'lightning', 'fruit', 'coal', ...Array(5).fill('bomb')];
  const SPECIALS = [...KINDS.map((kind) => ({ kind })), FORMING, CLOSED];
  const cells = [...Array(64).keys()];

  function hasLine(pieces) {
    const isLine = (cell, step) =>
      pieces[cell]?.color && [1, 2].every((nth) => pieces[cell + nth * step]?.color === pieces[cell].color);
    return cells.some((cell) => isLine(cell, 8) || (cell % 8 < 6 && isLine(cell, 1)));
  }

  /** Replaces a share of the pieces. In play it also replaces each bomb that could bring the wheel. */
  function dress(share) {
    const pieces = twist.pieces();
    for (const cell of cells) {
      if (Math.random() >= share && !(plays && pieces[cell].counter < 2)) continue;
      const special = Math.random() < specialShare ? pick(SPECIALS) : {};
      const isLockedSpecial = ['flame', 'lightning'].includes(special.kind) && Math.random() < 0.1;
      const counter = Math.max(plays ? 2 : 0, least + below(most - least + 1));
      const piece = { ...special, ...(isLockedSpecial && pick([FORMING, CLOSED])), counter };
      const color = [...'BWOYRPG']
        .filter((each) => !hasLine(pieces.with(cell, { color: each })))
        .sort(() => Math.random() - 0.5)[0];
      if (!color) continue;
      pieces[cell] = { ...piece, color: piece.kind === 'coal' ? undefined : color };
      twist.place(cell, pieces[cell]);
    }
    return pieces;
  }

  function take() {
    const scale = twist.canvas().width / board.stageWidth;
    const [left, top] = [board.x, board.y].map((start) => Math.round(scale * (start - MARGIN)));
    const side = Math.round(scale * (8 * board.cell + 2 * MARGIN));
    const crop = Object.assign(document.createElement('canvas'), { width: side, height: side });
    crop.getContext('2d').drawImage(twist.canvas(), -left, -top);
    const size = 8 * scale * board.cell;
    const [state, areCountersTurning] = [twist.state(), time.frames - turnedAt <= COUNTER_FRAMES];
    const pieces = cells.map((cell) => {
      const gem = twist.gemAt(cell);
      const piece = twist.describe(gem);
      if (!piece || state === 'waiting') return piece && { ...piece, x: cell % 8, y: cell >> 3 };
      const [x, y] = ['x', 'y'].map((axis) => (gem.get(`MC.${axis}`).value() - origin[axis]) / board.cell);
      return { ...piece, x, y, isPopped: gem.get('IsPopped').value() };
    });
    const ring = twist.main().get('board.Space.twister');
    const [col, row] = ['lastU', 'lastV'].map((name) => ring.get(name).value());
    const place = { x: scale * board.x - left, y: scale * board.y - top, width: size, height: size };
    return { picture: crop.toDataURL(), board: place, state, areCountersTurning, ring: { row, col }, pieces };
  }

  function chooseBlock(pieces) {
    const blockOf = (cell) => [cell, cell + 1, cell + 9, cell + 8];
    const free = cells.filter(
      (cell) => cell % 8 < 7 && cell < 56 && blockOf(cell).every((each) => !pieces[each].lock),
    );
    const matching = free.filter((cell) => {
      const [block, turned] = [blockOf(cell), [...pieces]];
      block.forEach((from, nth) => (turned[block[(nth + 1) % 4]] = pieces[from]));
      return hasLine(turned);
    });
    return pick(matching.length > 0 && Math.random() < 0.85 ? matching : free);
  }

  const origin = { x: twist.gemAt(0).get('MC.x').value(), y: twist.gemAt(0).get('MC.y').value() };
  dress(1);
  window.shoot = async () => {
    const pieces = dress(plays ? 0.15 : 0.6);
    const frames = [];
    // A new lock or bomb takes a moment to appear.
    time.advance(14);
    for (let nth = plays ? 0 : 2; nth > 0; nth--) {
      twist.point(8 * Math.random(), 8 * Math.random());
      time.advance(4 + below(9));
      frames.push(take());
    }
    if (!plays) return frames;
    const cell = chooseBlock(pieces);
    twist.turn(cell >> 3, cell % 8);
    turnedAt = time.frames;
    for (let nth = 0; nth < 3 && (nth === 0 || twist.state() !== 'waiting'); nth++) {
      time.advance(1 + below(6 + 8 * nth));
      frames.push(take());
    }
    // Between two levels the game waits for the portal's answer, which comes in real time.
    for (let tries = 0; twist.settle(60) !== 'waiting'; tries++) {
      if (tries > 50) throw new Error(`the game stopped in the state ${twist.state()}`);
      await new Promise((done) => setTimeout(done, 0));
    }
    time.advance(1 + below(3));
    return [...frames, take()];
  };
}
