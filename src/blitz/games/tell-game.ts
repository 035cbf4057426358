import type { Board, SpecialKind } from '../board.js';
import { BLITZ } from './blitz.js';
import { CLASSIC } from './classic.js';
import { LIGHTNING } from './lightning.js';
import { OTHER } from './other.js';
import type { GameName, GameProfile, Signs } from './profile.js';
import { UNTOLD } from './untold.js';

/** The first that play has shown wins. Classic is known mostly by what it lacks, so any other can overturn it. */
const PROFILES = [LIGHTNING, BLITZ, OTHER, CLASSIC, UNTOLD];

/** The games that a run may turn out to be. */
export function profilesFor(name: GameName | undefined): GameProfile[] {
  return PROFILES.filter((profile) => name === undefined || profile.name === name);
}

export function tellGame(profiles: GameProfile[], signs: Signs): GameProfile {
  return profiles.find((profile) => profile.isShownBy(signs)) ?? profiles[0];
}

/** Which kinds of special gem a game has. */
export class KindsSeen {
  readonly kinds = new Set<SpecialKind>();
  private readonly totalMs = new Map<SpecialKind, number>();
  private runMs = new Map<SpecialKind, number>();
  private watchedMs = 0;

  /** `board` has only the gems at rest. */
  follow({ specials }: Board, elapsedMs: number): void {
    const { runMs, totalMs } = this;
    const step = Math.min(elapsedMs, LONGEST_FRAME_MS);
    this.watchedMs += step;
    this.runMs = new Map(specials.map(({ kind }) => [kind, (runMs.get(kind) ?? 0) + step]));
    for (const [kind, ms] of this.runMs)
      if (ms > LEAST_MS.run) totalMs.set(kind, (totalMs.get(kind) ?? 0) + step);
    for (const [kind, ms] of totalMs) {
      if (ms >= Math.max(LEAST_MS.total, SHARE.toBelieve * this.watchedMs)) this.kinds.add(kind);
      else if (ms < SHARE.toKeep * this.watchedMs) this.kinds.delete(kind);
    }
  }
}

/** A floating score on a gem can pass for its lettering, but only for a moment, and in a small share of a game. */
const LEAST_MS = { run: 300, total: 1200 };
const SHARE = { toBelieve: 0.04, toKeep: 0.015 };
const LONGEST_FRAME_MS = 100;
