import { decodeImage } from '#dist/image/decode-image.js';
import { takeFrames } from '../games/bejeweled-frames.js';

/** Above every seed that the trainer uses. */
const SEED = 100;

/** Yields pictures of the browser Bejeweled that nothing was trained on, labelled by the game. */
export async function* freshPictures(count, settled) {
  for (const mode of ['speed', 'classic']) {
    for await (const frame of takeFrames({
      mode,
      count: count / 2,
      seed: SEED,
      settledShare: Number(settled),
    })) {
      yield { ...labelsOf(frame), image: await decodeImage(frame.png) };
    }
  }
}

/** In the form of a labels.json. A cell with no gem at rest is not scored. */
export function labelsOf({ board, gems, settled }) {
  const resting = gems.filter(({ still, size }) => still && size > 0);
  const letterAt = (row, col) => resting.find(({ x, y }) => x === col && y === row)?.letter ?? '?';
  const lines = [...Array(8).keys()];
  return {
    game: 'bejeweled3',
    settled,
    board,
    rows: lines.map((row) => lines.map((col) => letterAt(row, col)).join('')),
    specials: resting.filter(({ kind }) => kind).map(({ x, y, kind }) => ({ row: y, col: x, kind })),
  };
}
