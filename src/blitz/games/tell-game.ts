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
  private readonly shownMs = new Map<SpecialKind, number>();
  private watchedMs = 0;

  get kinds(): Set<SpecialKind> {
    const least = Math.max(LEAST_SHOWN.ms, LEAST_SHOWN.share * this.watchedMs);
    return new Set([...this.shownMs].filter(([, ms]) => ms >= least).map(([kind]) => kind));
  }

  /** `board` has only the gems at rest. */
  follow({ specials }: Board, elapsedMs: number): void {
    this.watchedMs += elapsedMs;
    for (const kind of new Set(specials.map((gem) => gem.kind)))
      this.shownMs.set(kind, (this.shownMs.get(kind) ?? 0) + Math.min(elapsedMs, LONGEST_FRAME_MS));
  }
}

/** A floating score on a gem can pass for its lettering, but not for long, however long the game. */
const LEAST_SHOWN = { ms: 800, share: 0.02 };
const LONGEST_FRAME_MS = 100;
