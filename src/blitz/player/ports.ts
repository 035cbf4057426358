import type { Image, Point, Rectangle } from '../../image/picture.js';

/** All that the live loop knows of the world. Places are in the mouse's units. */
export interface Desktop {
  screen: Screen;
  /** Absent when the bot only watches. */
  mouse?: Mouse;
  clock: Clock;
}

export interface Screen {
  /** Grabs a region, or the whole main screen. */
  grab(region?: Rectangle): Promise<Frame>;
}

/** Under display scaling the image has more pixels than its region has units. */
export interface Frame {
  image: Image;
  region: Rectangle;
}

export interface Mouse {
  position(): Promise<Point>;
  moveTo(point: Point): Promise<void>;
  press(): Promise<void>;
  release(): Promise<void>;
}

/** Times are in milliseconds. */
export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}
