/* global window, document, gApp, Game, probe */
// Pictures of the browser Bejeweled that the game itself labels.
import { setTimeout as sleep } from 'node:timers/promises';
import { browserBejeweled } from './browser-bejeweled.js';
import { openGame, seedRandom } from './open-game.js';

/**
 * Yields `count` frames of a game that plays itself: `{ png, board, gems, settled }`. A frame shows the board
 * and a cell around it. `settledShare` of them are of a board at rest, and the others of one in full play.
 */
export async function* takeFrames({ mode, webGl, count, seed, settledShare }) {
  const game = browserBejeweled(mode, { webGl });
  const rig = await openGame(game);
  try {
    await game.start(rig);
    await rig.page.waitForFunction(() => gApp.mBoard?.mUpdateCnt > 300, null, { timeout: 0 });
    await rig.page.evaluate(seedRandom, seed);
    await rig.page.evaluate(takeOver);
    for (let nth = 0; nth < count; nth++) {
      const { address, ...label } = await rig.page.evaluate((share) => probe.nextFrame(share), settledShare);
      yield { ...label, png: Buffer.from(address.split(',')[1], 'base64') };
      // The next scenery loads only while the page is idle.
      if (nth % 20 === 0) await sleep(200);
    }
  } finally {
    await rig.close();
  }
}

/** Runs in the page. It stops the game's clock, and gives `probe` a way to step to the next frame. */
function takeOver() {
  const below = (limit) => Math.floor(Math.random() * limit);
  const update = gApp.Update.bind(gApp);
  const game = gApp.mBoard;
  const isSpeed = game.GetGameType() !== 'Classic';
  gApp.Update = () => {};
  window.gWebKitAnimationCall = null;

  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      // The level, the clock and so the game never end.
      game.mLevelPointsTotal = 0;
      if (isSpeed) game.mGameTicks = game.mGameTicksF = 600;
      update();
    }
  };
  const anyGem = () => game.GetPieceAtRowCol(below(8), below(8));
  const addSpecials = (count) => {
    for (const gem of Array.from({ length: count }, anyGem)) {
      if (gem?.mFlags !== 0 || !game.IsPieceStill(gem)) continue;
      const make = ['Flamify', 'Flamify', 'Laserify', 'Hypercubeify'][below(isSpeed ? 5 : 4)];
      if (make) game[make](gem);
      else {
        gem.SetFlag(Game.Piece.EFlag.TIME_BONUS);
        gem.mCounter = 5 + 5 * below(2);
        game.StartPieceEffect(gem);
      }
    }
  };

  const settle = () => {
    probe.autoplay(false);
    for (let still = 0, left = 3000; still < 60 && left > 0; left--) {
      run(1);
      still = game.IsBoardStill() ? still + 1 : 0;
    }
    addSpecials(5);
    run(120 + below(120));
    if (below(8) === 0) game.ShowHint(true);
    const selected = below(5) === 0 && anyGem();
    if (selected) Object.assign(selected, { mSelected: true }).mSelectorAlpha.SetConstant(1);
    run(below(50));
    return () => selected && Object.assign(selected, { mSelected: false }).mSelectorAlpha.SetConstant(0);
  };

  const play = () => {
    probe.autoplay(true);
    // A star or hypercube takes seconds to go off, and would fill most frames.
    do run(10 + below(50));
    while (game.mLightningStorms.length > 0 && below(4) > 0);
  };

  const photograph = () => {
    window.gTimeAcc = 2 * gApp.mFrameTime;
    window.JSFExt_Timer();
    const { x, y, width } = probe.rectangle();
    const [left, top] = [x, y].map((start) => Math.max(0, Math.round(start - width / 8)));
    const copy = Object.assign(document.createElement('canvas'), {
      width: probe.canvas.width - left,
      height: probe.canvas.height - top,
    });
    copy.getContext('2d').drawImage(probe.canvas, -left, -top);
    return { address: copy.toDataURL(), board: { x: x - left, y: y - top, width, height: width } };
  };

  probe.nextFrame = (settledShare) => {
    if (below(40) === 0) game.mBackground.NextBkg();
    play();
    const settled = Math.random() < settledShare;
    const deselect = settled && settle();
    const frame = { ...photograph(), gems: probe.gems(), settled };
    if (deselect) deselect();
    return frame;
  };
}
