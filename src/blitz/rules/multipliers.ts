import { gemsOf, placeOf } from './gems.js';
import { award, POINTS } from './points.js';
import { randomBelow, randomItem } from '../../random.js';
import type { Game, Gem, Play } from './state.js';

export const TOP_MULTIPLIER = 8;
/** How many gems one move must clear to drop a multiplier gem. */
export const THRESHOLD = { first: 12, afterDrop: 20, lowest: 5, easesEveryTicks: 400, easesByUpTo: 4 };

export function takeMultipliers(game: Game): void {
  for (const gem of game.multipliersHit.splice(0)) {
    if (game.phase !== 'playing') continue;
    game.multiplier++;
    award(game, 'multiplier', POINTS.multiplierGem, { ...placeOf(gem), color: gem.color });
  }
}

/** Earns a multiplier gem if this move has cleared enough, and the last one to earn one is over. */
export function considerDrop(game: Game, play: Play): void {
  const { drops } = game;
  if (play.cleared < drops.threshold || play.droppedMultiplier || drops.due) return;
  if (game.phase !== 'playing' || drops.count >= TOP_MULTIPLIER - 1) return;
  if (gemsOf(game).some((gem) => gem.play === drops.bigMove && gem.state !== 'resting')) return;
  play.droppedMultiplier = true;
  game.drops = { count: drops.count + 1, threshold: THRESHOLD.afterDrop, due: true, bigMove: play };
}

export function dropMultiplier(game: Game, newGems: Gem[]): void {
  const older = gemsOf(game).filter((gem) => gem.kind !== 'hypercube' && !newGems.includes(gem));
  const common = newGems.filter(
    ({ color }) => older.filter((gem) => gem.color === color).length >= COMMON_COLOR_GEMS,
  );
  const gem = randomItem(game.random, common.length > 0 ? common : newGems);
  gem.kind = 'multiplier';
  gem.number = game.drops.count + 1;
  game.drops.due = false;
}

/** Runs once for each tick of the clock. */
export function easeThreshold({ drops, ticksLeft, random }: Game): void {
  if (drops.count === 0 || ticksLeft % THRESHOLD.easesEveryTicks !== 0) return;
  const eased = drops.threshold - randomBelow(random, THRESHOLD.easesByUpTo + 1);
  drops.threshold = Math.max(THRESHOLD.lowest, eased);
}

const COMMON_COLOR_GEMS = 4;
