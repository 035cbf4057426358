import type { Point } from '../../../image/picture.js';
import { Halt, STOP_RULES } from '../halt.js';
import type { Clock, Mouse } from '../ports.js';

/** The bot's hold on the mouse. It gives way to the user, and never leaves the button down. */
export class GuardedMouse {
  private place: Point | undefined;
  private placedAt = 0;

  constructor(
    private readonly mouse: Mouse,
    private readonly clock: Clock,
    private readonly signal?: AbortSignal,
  ) {}

  /** Call it often before play: true once the user has let go of the mouse. */
  async isFree(): Promise<boolean> {
    const position = await this.mouse.position();
    if (!this.place || !isNear(position, this.place))
      [this.place, this.placedAt] = [position, this.clock.now()];
    return this.clock.now() - this.placedAt >= STOP_RULES.stillPointerMs;
  }

  /** Halts if the user has moved the mouse or pressed Ctrl+C. */
  async giveWay(): Promise<void> {
    if (this.signal?.aborted) throw new Halt('interrupted');
    if (this.place && !isNear(await this.mouse.position(), this.place)) throw new Halt('mouse');
  }

  async click(point: Point): Promise<void> {
    await this.moveTo(point);
    await this.whilePressed(() => Promise.resolve());
  }

  async drag(from: Point, to: Point, paceMs: number, holdMs = paceMs): Promise<void> {
    await this.moveTo(from);
    await this.whilePressed(async () => {
      await this.wait(paceMs);
      await this.moveTo(to);
      await this.wait(holdMs);
    });
  }

  async wait(ms: number): Promise<void> {
    // By the clock, since a sleep can run long: Windows wakes a program only every 15.6 ms.
    const until = this.clock.now() + ms;
    for (let left = ms; left >= LEAST_SLEEP_MS; left = until - this.clock.now()) {
      await this.clock.sleep(Math.min(left, WATCH_EVERY_MS));
      await this.giveWay();
    }
  }

  private async whilePressed(action: () => Promise<void>): Promise<void> {
    try {
      await this.mouse.press();
      await action();
    } finally {
      await this.mouse.release();
    }
  }

  // A press lands wherever the pointer is, so it must be seen to arrive. Windows queues the move,
  // and drops it when the game runs as administrator and we do not.
  private async moveTo(point: Point): Promise<void> {
    await this.giveWay();
    await this.mouse.moveTo(point);
    const deadline = this.clock.now() + ARRIVAL_MS;
    while (!isNear(await this.mouse.position(), point)) {
      if (this.clock.now() > deadline) throw new Halt('mouse');
      await this.clock.sleep(1);
    }
    this.place = point;
  }
}

const WATCH_EVERY_MS = 20;
const LEAST_SLEEP_MS = 1;
const ARRIVAL_MS = 100;
/** Windows rounds a position twice under display scaling. */
const SLACK = 2;

const isNear = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) <= SLACK && Math.abs(a.y - b.y) <= SLACK;
