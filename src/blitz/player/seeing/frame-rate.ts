/** Measures how long the game's frames last, from when its picture changes while gems move. */
export class FrameRate {
  frameMs = ASSUMED_MS;
  private readonly gaps: number[] = [];
  private lastFrameAt = -Infinity;
  private wasMoving = false;

  /** Call it for each grab that differs from the one before. */
  countFrame(at: number, isMoving: boolean): void {
    const gap = at - this.lastFrameAt;
    if (isMoving && this.wasMoving && gap <= LONGEST_MS) this.gaps.push(gap);
    [this.lastFrameAt, this.wasMoving] = [at, isMoving];
    if (this.gaps.length > KEPT) this.gaps.shift();
    if (this.gaps.length >= FEWEST) this.frameMs = this.gaps.toSorted((a, b) => a - b)[this.gaps.length >> 1];
  }
}

const ASSUMED_MS = 1000 / 60;
/** A longer gap is a pause between two movements. */
const LONGEST_MS = 300;
const KEPT = 21;
const FEWEST = 5;

/** A span that lasts `ms`, or that many frames if the game draws them slowly. */
export type Span = readonly [ms: number, frames: number];

export const lengthOf = ([ms, frames]: Span, frameMs: number): number => Math.max(ms, frames * frameMs);
