/* global window, document, gApp, Game, probe */
// PopCap's browser Bejeweled: starting a mode, and reading the game's own counts and gems.
import { setTimeout as sleep } from 'node:timers/promises';

/** With `webGl` it has the larger art and the effects that a graphics card gets, drawn slowly in software. */
export const browserBejeweled = (mode, { webGl = false } = {}) => ({
  repo: 'stubma/bejewel',
  commit: 'ac60570',
  url: webGl ? 'index.html' : 'index.html?nogl',
  ...(webGl && { flags: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'], window: '1100,940' }),
  async load({ page }) {
    const isLoaded = () =>
      window.Game?.BejApp?.mBejApp?.mMainMenu?.mRightButton?.mVisible && gApp.mGroupsLoading === 0;
    await page.waitForFunction(isLoaded, null, { timeout: 180_000 });
    await sleep(2500);
    await page.evaluate(installProbe);
  },
  start: ({ page }) => page.evaluate(startMode, mode),
  async autoplay({ page }, seconds) {
    await page.evaluate(() => probe.autoplay(true));
    const hasEnded = (ticks) => gApp.mBoard?.mUpdateCnt >= ticks || gApp.mBoard?.mGameOverCount > 0;
    await page.waitForFunction(hasEnded, seconds * 60, { timeout: 0, polling: 200 });
  },
  counts: ({ page }) => page.evaluate(() => probe.counts()),
});

function startMode(mode) {
  const menu = gApp.mMainMenu;
  if (mode === 'speed') return menu.DoSpeedBtnPress();
  menu.mSelectedMode = Game.MainMenu.EMode.Classic;
  gApp.DoNewClassicGame();
  menu.DoBtnAnimation(menu.mLeftButton);
}

/** Runs in the page, and gives it `probe`. */
function installProbe() {
  const [STAGE_WIDTH, CELL] = [1600, 128];
  const tally = { swaps: 0, failed: 0, offBoard: 0, onDialog: 0 };
  /** The second at which each level began. */
  const levelsAt = [];
  setInterval(
    () => gApp.mBoard && (levelsAt[gApp.mBoard.mLevel] ??= Math.round((Date.now() - beganAt) / 1000)),
    1000,
  );
  let beganAt;
  gApp.mProfile.mTutorialEnabled = false;

  window.probe = {
    canvas: document.getElementById('GameCanvas'),
    /** In the canvas's pixels. */
    rectangle() {
      const scale = probe.canvas.width / STAGE_WIDTH;
      const left = gApp.mBoard.GetBoardX() + gApp.mGameLayerWidget.mX + gApp.mX;
      const side = 8 * CELL * scale;
      return { x: left * scale, y: gApp.mBoard.GetBoardY() * scale, width: side, height: side };
    },
    /** Each gem as it is drawn. `x` and `y` are in cells. */
    gems: () =>
      gApp.mBoard.mBoard.filter(Boolean).map((gem) => {
        const has = (flag) => gem.IsFlagSet(Game.Piece.EFlag[flag]);
        const flags = { HYPERCUBE: 'hypercube', LASER: 'star', FLAME: 'flame', TIME_BONUS: 'time' };
        const kind = flags[Object.keys(flags).find(has)];
        return {
          letter: kind === 'hypercube' ? 'H' : 'RWGYPOB'[gem.mColor],
          kind,
          seconds: kind === 'time' ? gem.mCounter : undefined,
          x: gem.mX / CELL,
          y: gem.mY / CELL,
          size: gem.mAlpha.get_v() > 0.5 ? gem.mScale.get_v() : 0,
          still: gApp.mBoard.IsPieceStill(gem),
        };
      }),
    counts() {
      const { mPoints, mLevel, mPointMultiplier, mGameOverCount, mUpdateCnt } = gApp.mBoard;
      const standing = { points: mPoints, level: mLevel + 1, multiplier: mPointMultiplier };
      return {
        ...standing,
        over: mGameOverCount > 0,
        seconds: Math.round(mUpdateCnt / 60),
        ...tally,
        levelsAt,
      };
    },
    autoplay: (isOn) => (gApp.mAutoPlay = Game.DM.EAutoplay[isOn ? 'NoDelay' : 'None']),
  };

  const countPress = ({ clientX, clientY }) => {
    const canvas = probe.canvas.getBoundingClientRect();
    const { x, y, width } = gApp.mBoard ? probe.rectangle() : {};
    const offsets = [clientX - canvas.x - x, clientY - canvas.y - y];
    if (!offsets.every((offset) => offset >= 0 && offset <= width)) tally.offBoard++;
    if (gApp.mDialogMgr.mDialogList.length > 0) tally.onDialog++;
  };
  window.addEventListener('mousedown', countPress, true);

  const begin = gApp.doNewGame;
  gApp.doNewGame = (board) => {
    for (const [method, count] of Object.entries({ PushMoveData: 'swaps', SwapFailed: 'failed' })) {
      const original = board[method];
      board[method] = (...args) => {
        tally[count]++;
        return original.apply(board, args);
      };
    }
    beganAt = Date.now();
    begin.call(gApp, board);
  };
}
