// In the browser Bejeweled's Speed, the frame over the board pulses red while the bank is empty and under 17 s
// are left. By its source a pulse takes 0.7 s, and they grow from nothing as the time runs out.
import { median } from '../vision/median.js';
import type { View } from './profile.js';

/** In levels of red. On the screen, a pulse adds about 45 with 6 s left, and other effects add 2 at most. */
const LEAST_GLOW = { toBegin: 8, toGoOn: 4 };
/** Longer than the dark part of a pulse. */
const LINGER_MS = 750;
/** The frame's own colour is learnt while the first round is still far from its end. */
const LEARN_MS = 10_000;

/** Follows the warning from the start of a game. */
export class BankWarning {
  private readonly calm: number[] = [];
  private usual = Infinity;
  private followedMs = 0;
  private darkForMs = Infinity;

  get isOn(): boolean {
    return this.darkForMs < LINGER_MS;
  }

  follow({ frameRed, doubt }: View, elapsedMs: number): void {
    if (frameRed === undefined || elapsedMs === 0) return;
    // A storm darkens the frame up to 2 s before the gems, and hides the pulses.
    if (doubt || (this.usual < Infinity && frameRed < this.usual - LEAST_GLOW.toBegin)) {
      if (this.isOn) this.darkForMs = 0;
      return;
    }
    this.followedMs += elapsedMs;
    if (this.followedMs < LEARN_MS || this.calm.length === 0) this.calm.push(frameRed);
    else if (this.usual === Infinity) this.usual = median(this.calm);
    const least = this.isOn ? LEAST_GLOW.toGoOn : LEAST_GLOW.toBegin;
    this.darkForMs = frameRed - this.usual >= least ? 0 : this.darkForMs + elapsedMs;
  }
}
