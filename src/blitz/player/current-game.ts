import type { GameName, GameProfile, Run, Signs, Tactics } from '../games/profile.js';
import { KindsSeen, profilesFor, tellGame } from '../games/tell-game.js';
import type { PlayContext } from './play-context.js';
import type { Sight } from './seeing/frame-history.js';
import { restingBoard } from './seeing/resting-board.js';

/** The game that is being played: the one that was named, or else the one that play has shown so far. */
export class CurrentGame {
  profile: GameProfile;
  private readonly tacticsOf: Map<GameProfile, Tactics>;
  private readonly seen = new KindsSeen();

  constructor(
    private readonly context: PlayContext,
    name: GameName | undefined,
    run: Run,
  ) {
    const profiles = profilesFor(name);
    this.tacticsOf = new Map(profiles.map((profile) => [profile, profile.createTactics(run)]));
    this.profile = profiles[profiles.length - 1];
  }

  get tactics(): Tactics {
    return this.tacticsOf.get(this.profile)!;
  }

  follow(sight: Sight, shown: Partial<Pick<Signs, 'takesTurns' | 'hasSlidAway'>>): void {
    const { tally, viewport, report } = this.context;
    if (tally.hasBegun)
      for (const tactics of this.tacticsOf.values()) tactics.follow?.(sight, sight.elapsedMs);
    if (!sight.doubt && sight.elapsedMs > 0)
      this.seen.follow(restingBoard(sight, this.profile.timings), sight.elapsedMs);
    const told = tellGame([...this.tacticsOf.keys()], {
      kinds: this.seen.kinds,
      swapsTaken: tally.taken,
      isClone: viewport.reader.art === 'clone',
      takesTurns: shown.takesTurns ?? false,
      hasSlidAway: shown.hasSlidAway ?? false,
    });
    if (told === this.profile || !told.name) return;
    this.profile = told;
    report({ type: 'game', game: told.name });
  }
}
