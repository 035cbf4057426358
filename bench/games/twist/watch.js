/* global window, flash, twist */

/** Runs in the page. Once a game has begun, `window.watchPlay()` starts to count, and `window.played()` gives the counts. */
export function countPlay(board) {
  const counts = { twists: 0, early: 0, wrongBlock: 0, offBoard: 0, onDialog: 0, atWheel: 0, dialogs: 0 };
  const [waits, levelsAt] = [[], []];
  let [state, restedAt, beganAt, hadDialog, standing, bombAtLevel, wheelCameAt] = [];
  const hasDialog = () => flash('UI.UITips').get('Showing').value();
  const hasWheel = () => twist.main().get('board.Wheel.IsStarting').value();
  /** The game also stops between two levels, where a bomb at 0 does no harm. */
  const hasBombGoneOff = (now) =>
    hasWheel() ||
    now === 'exploding' ||
    (now === 'disabled' &&
      state !== 'levelling' &&
      twist.main().get('board').call('GetZeroBomb').value() !== null);

  function look(frames) {
    const now = twist.state();
    if (now === 'waiting' && state !== now) restedAt = performance.now();
    if (now !== null && (frames % 30 === 0 || now !== state)) {
      standing = twist.standing();
      levelsAt[standing.level - 1] ??= Math.round((performance.now() - beganAt) / 1000);
      const isShowing = hasDialog();
      counts.dialogs += Number(isShowing && !hadDialog);
      hadDialog = isShowing;
      if (hasWheel()) wheelCameAt ??= performance.now();
    }
    if (now !== state && now !== null && hasBombGoneOff(now)) bombAtLevel ??= standing.level;
    state = now;
    window.requestAnimationFrame(() => look(frames + 1));
  }

  function notePress({ clientX, clientY, isTrusted }) {
    if (!isTrusted) return;
    const [x, y] = [(clientX - board.x) / board.cell, (clientY - board.y) / board.cell];
    const now = twist.state();
    if (now === null || Math.min(x, y) < 0 || Math.max(x, y) > 8) counts.offBoard++;
    else if (hasDialog()) counts.onDialog++;
    else if (hasWheel()) counts.atWheel++;
    else if (now !== 'waiting') counts.early++;
    else {
      const ring = twist.main().get('board.Space.twister');
      const isUnderRing = [ring.get('lastU').value(), ring.get('lastV').value()].every(
        (start, axis) => start + 1 === Math.round([x, y][axis]),
      );
      counts.twists++;
      counts.wrongBlock += Number(!isUnderRing);
      waits.push(state === 'waiting' ? performance.now() - restedAt : 0);
    }
  }

  /** Closes each tip after a few seconds, as a person would. Its button is in one of two rows. */
  function answerTips() {
    let seconds = 0;
    setInterval(() => {
      seconds = hadDialog && hasDialog() ? seconds + 1 : 0;
      if (seconds > 3) twist.click(2.6, seconds % 2 ? 7.6 : 3.6);
    }, 1000);
  }

  window.watchPlay = () => {
    beganAt = performance.now();
    window.addEventListener('pointerdown', notePress, true);
    look(0);
    answerTips();
  };
  window.played = () => {
    const sorted = waits.toSorted((one, other) => one - other);
    const [median, p90] = [0.5, 0.9].map((share) => Math.round(sorted[Math.floor(share * sorted.length)]));
    return {
      ...standing,
      bombAtLevel: bombAtLevel ?? null,
      ...counts,
      wheelSeconds: wheelCameAt ? Math.round((performance.now() - wheelCameAt) / 1000) : 0,
      restToClickMs: { median, p90 },
      levelsAt,
    };
  };
}

/** Runs in the page: walls a bomb into a corner, so that it is sure to bring the wheel. */
export async function plantBomb() {
  while (twist.state() !== 'waiting') await new Promise((done) => setTimeout(done, 50));
  for (const cell of [48, 49, 57])
    twist.place(cell, { color: 'RGB'[[48, 49, 57].indexOf(cell)], lock: 'closed' });
  twist.place(56, { kind: 'bomb', color: 'W', counter: 2 });
}
