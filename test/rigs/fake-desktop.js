import { Controls } from '#dist/blitz/practice/controls.js';
import { createGame, tick, TICK_MS } from '#dist/blitz/rules/game.js';
import { gemsOf } from '#dist/blitz/rules/gems.js';
import { isInputBlocked } from '#dist/blitz/rules/swaps.js';
import { paintScreen } from './fake-painter.js';

const SCREEN = { x: 0, y: 0, width: 640, height: 480 };

/**
 * The rules engine behind a screen, a mouse and a clock, in simulated time. As on Windows, the mouse and
 * regions count in units of `scale` pixels. Tests change its public fields, at once or through `at`.
 */
export class FakeDesktop {
  now = 0;
  pointer = { x: 5, y: 5 };
  isDown = false;
  /** Every press: when, and where in cells. */
  presses = [];
  /** Flat rectangles over the screen, in pixels, each with a `bgr`. */
  covers = [];
  /** Whether the game hears a press. */
  hears = () => true;
  /** How a gem looks. */
  disguise = (gem) => gem;
  /** Whether the board dims while input is blocked. */
  dims = true;
  /** The screen shows the game as it was this many ticks ago, and changes as often. */
  frameTicks = 2;
  /** Whether the game looks at the pointer only once a frame. */
  polls = false;
  onPress = () => {};
  #plans = [];
  #ticks = 0;
  #shown;
  #drawn;

  constructor({ seed = 1, scale = 1 } = {}) {
    this.scale = scale;
    this.board = {
      x: Math.round(133 * scale),
      y: Math.round(71 * scale),
      width: 320 * scale,
      height: 320 * scale,
    };
    this.game = createGame(seed);
    this.controls = new Controls(this.game, true);
  }

  at(ms, action) {
    this.#plans.push({ ms, action });
  }

  clock = { now: () => this.now, sleep: async (ms) => this.#advance(ms) };

  screen = {
    grab: async (region = SCREEN) => {
      this.#advance(region === SCREEN ? 60 : 2);
      const area = Object.fromEntries(
        Object.entries(region).map(([side, units]) => [side, Math.floor(units * this.scale)]),
      );
      const scene = { ...(this.#shown ?? this.#draw()), board: this.board, covers: this.covers };
      return { region, image: paintScreen(area, scene) };
    },
  };

  mouse = {
    position: async () => this.pointer,
    moveTo: async (point) => {
      this.pointer = point;
      if (!this.polls) this.controls.move(this.#inCells());
    },
    press: async () => {
      const press = { ms: this.now, ...this.#inCells() };
      this.isDown = true;
      if (this.hears(press)) this.controls.press(press);
      this.presses.push(press);
      this.onPress(press);
    },
    release: async () => {
      this.isDown = false;
      this.controls.release();
    },
  };

  #inCells() {
    const { x, y, width } = this.board;
    return {
      x: ((this.pointer.x * this.scale - x) * 8) / width,
      y: ((this.pointer.y * this.scale - y) * 8) / width,
    };
  }

  #advance(ms) {
    this.now += ms;
    while (this.#ticks * TICK_MS <= this.now) {
      if (this.presses.length > 0) tick(this.game);
      if (this.#ticks++ % this.frameTicks !== 0) continue;
      if (this.polls) this.controls.move(this.#inCells());
      [this.#shown, this.#drawn] = [this.#drawn, this.#draw()];
    }
    const due = this.#plans.filter((plan) => plan.ms <= this.now);
    this.#plans = this.#plans.filter((plan) => plan.ms > this.now);
    for (const { action } of due) action();
  }

  #draw() {
    const gems = gemsOf(this.game).map((gem) => this.disguise({ ...gem }));
    return { gems, dim: this.dims && isInputBlocked(this.game), ms: this.now };
  }
}
