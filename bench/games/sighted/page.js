/* global window, gApp, Game, probe */
// Bundled into the browser Bejeweled's page. It plays our tactics on the game's true board, with no drawing.
import { profilesFor } from '#dist/blitz/games/tell-game.js';
import { PACING } from '#dist/blitz/games/round-pacing.js';
import { BURST_WEIGHTS } from '#dist/blitz/strategy/live/burst.js';
import { SURVIVAL } from '#dist/blitz/strategy/survival.js';

const TABLES = [BURST_WEIGHTS, PACING, SURVIVAL];
const SHIPPED = structuredClone(TABLES);
const TICK_MS = 1000 / 60;
/** In ticks, about as in live play: between looks, from a look to its swaps, and until a swap's line shows. */
const [FRAME, LAG, HIDDEN] = [2, 6, 20];
/** How much red the warning of an empty bank adds to the frame, at its strongest. */
const GLOW = 70;

const update = gApp.Update.bind(gApp);
gApp.Update = () => {};
window.gWebKitAnimationCall = null;
Game.SoundUtil.Play = Game.SoundUtil.PlayEx = () => {};

window.playSighted = (name, seconds, weights) => {
  TABLES.forEach((table, nth) => {
    for (const key of Object.keys(table)) table[key] = weights[key] ?? SHIPPED[nth][key];
  });
  const game = gApp.mBoard;
  const before = probe.counts();
  // Each start adds a layer of effects, and the old ones would slow every later game.
  game.RemoveWidget(game.mPostFXManager);
  game.Init();
  game.NewGame();
  const tactics = profilesFor(name)[0].createTactics({ appeared: true, seconds });
  const hiddenUntil = Array(64).fill(0);
  const views = [];
  let [tick, hasBegun] = [0, false];
  for (; tick < 60 * seconds && !game.mGameOverCount && !game.mDidTimeUp; tick++, update()) {
    if (tick % FRAME !== 0) continue;
    views.push({
      gems: probe.gems(),
      frameRed: game.WantWarningGlow() ? (GLOW * (game.GetWarningGlowColor() >>> 24)) / 255 : 0,
      isDim: game.mLightningStorms.length > 0,
      canPlay: game.CanPlay(),
    });
    if (views.length <= LAG / FRAME) continue;
    const { gems, frameRed, isDim, canPlay } = views.shift();
    if (hasBegun)
      tactics.follow?.({ ...viewOf(gems), frameRed, doubt: isDim ? 'dimmed' : undefined }, FRAME * TICK_MS);
    if (isDim || !canPlay || tactics.isResting?.()) continue;
    const { board } = viewOf(gems.filter((gem) => gem.still && hiddenUntil[cellOf(gem)] <= tick));
    const turn = { avoid: [], overlap: true, still: !board.rows.join().includes('?'), room: Infinity };
    for (const { swap, disturbed } of tactics.choose(board, turn)) {
      if (game.CanPlay())
        game.TrySwap(game.GetPieceAtRowCol(swap.from.row, swap.from.col), swap.to.row, swap.to.col);
      for (const cell of disturbed) hiddenUntil[cell] = tick + HIDDEN;
      hasBegun = true;
    }
  }
  const { points, level, multiplier, swaps, failed } = probe.counts();
  const lost = Number(tick < 60 * seconds);
  return { points, level, multiplier, lost, swaps: swaps - before.swaps, failed: failed - before.failed };
};

const cellOf = ({ x, y }) => 8 * Math.round(y) + Math.round(x);

function viewOf(gems) {
  const isInPlace = ({ x, y }) => y > -0.17 && Math.hypot(x - Math.round(x), y - Math.round(y)) < 0.17;
  const letters = Array(64).fill('?');
  const cells = Array(64).fill({});
  const specials = [];
  for (const gem of gems.filter((gem) => gem.size > 0.8 && isInPlace(gem))) {
    const cell = cellOf(gem);
    [letters[cell], cells[cell]] = [gem.letter, gem];
    if (gem.kind) specials.push({ row: cell >> 3, col: cell & 7, kind: gem.kind });
  }
  return { board: { rows: letters.join('').match(/.{8}/g), specials }, cells };
}
