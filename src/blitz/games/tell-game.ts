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
  private shownFor = new Map<SpecialKind, number>();

  /** `board` has only the gems at rest. */
  follow({ specials }: Board, elapsedMs: number): void {
    const { shownFor } = this;
    this.shownFor = new Map(
      specials.map(({ kind }) => [kind, (shownFor.get(kind) ?? -elapsedMs) + elapsedMs]),
    );
    for (const [kind, ms] of this.shownFor) if (ms >= LEAST_SHOWN_MS) this.kinds.add(kind);
  }
}

/** A floating score on a gem can pass for its lettering, but not for this long. */
const LEAST_SHOWN_MS = 600;
