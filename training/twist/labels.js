// The right answers to the Twist network's questions, in the form that ../scenes/labels.js describes.
import {
  DIGITS,
  GAME_SIGNS,
  TENS,
  TWIST_CONTENTS,
  TWIST_KINDS,
  TWIST_LOCKS,
} from '#dist/vision/network/twist-shape.js';
import { bitsOf, lookThrough } from '../scenes/labels.js';

/** A scene with no `ring` is another game's, unless it is in our own art. */
export function labelTwistCells(scene, lattice) {
  const labels = Array.from({ length: 64 }, (_, cell) => {
    const { contents = [], piece, x, y } = lookThrough(scene, lattice, cell);
    const offset = piece && !piece.isRough ? [piece.x - x, piece.y - y] : [NaN, NaN];
    if (!scene.ring && !scene.isOwnArt)
      return [...labelOtherGame(contents, piece), 0, 0, bitsOf(GAME_SIGNS, ['other']), ...offset];
    const hidden = scene.isBlasting && contents.length > 0 ? ['stir'] : [];
    const isClear = piece?.color && !scene.isBlasting;
    return [
      bitsOf(TWIST_CONTENTS, [...contents, ...hidden]),
      isClear ? bitsOf(TWIST_KINDS, [piece.kind]) : 0,
      isClear ? bitsOf(TWIST_LOCKS, [piece.lock ?? 'none']) : 0,
      ...(isClear && piece.kind === 'bomb' ? labelCounter(piece) : [0, 0]),
      bitsOf(GAME_SIGNS, piece ? signsOf(scene, piece) : []),
      ...offset,
    ];
  });
  return Float32Array.from(labels.flat());
}

/** Our own plain gems are also the practice game's, so they must never be taken for a sign of Twist. */
function signsOf(scene, piece) {
  if (isTwistsOwn(piece)) return ['twist'];
  if (scene.isOwnArt) return ['other'];
  return isUnderRing(scene, piece) || showsRail(piece) ? ['twist'] : [];
}

const isUnderRing = ({ ring }, { x, y }) =>
  [x - ring.col, y - ring.row].every((gap) => gap === 0 || gap === 1);
const showsRail = ({ y }) => y === 0 || y === 7;
const isTwistsOwn = ({ kind, lock }) => lock || ['bomb', 'fruit', 'coal'].includes(kind);

/** While it turns, a counter shows its old number, nothing, or its new one. */
function labelCounter({ counter, isCounterTurning }) {
  const shown = isCounterTurning ? [counter, Math.min(99, counter + 1)] : [counter];
  const tens = [...shown.map((number) => Math.floor(number / 10)), ...(isCounterTurning ? ['hidden'] : [])];
  const units = shown.map((number) => number % 10);
  return [bitsOf(TENS, tens), bitsOf(DIGITS, units)];
}

/** Another game's plain and flame gems are like Twist's. Its other pieces are strange. */
function labelOtherGame(contents, piece) {
  const isLikeTwists =
    ['plain', 'flame'].includes(piece?.mark) && piece.letter.length === 1 && piece.letter !== 'H';
  const names = contents.flatMap((name) => {
    if (name === 'foreign' || !TWIST_CONTENTS.includes(name)) return ['strange', 'foreign'];
    if (name.length > 1 || isLikeTwists) return name;
    return piece?.mark ? 'strange' : [name, 'strange'];
  });
  const kind = isLikeTwists ? [bitsOf(TWIST_KINDS, [piece.mark]), bitsOf(TWIST_LOCKS, ['none'])] : [0, 0];
  return [bitsOf(TWIST_CONTENTS, names), ...kind];
}
