import path from 'node:path';
import { loadGems, loadPictures } from '../../bench/vision/pictures.js';
import { SHARED } from '../../test/rigs/needs.js';

/**
 * The labelled screenshots as scenes, each with its `game`, and the single Blitz cells. Our one picture of the PC
 * Twist is left out, so that it can test both networks.
 */
export async function gatherScreenshots() {
  const folders = await Promise.all(
    ['screens', 'more-screens'].map((name) => loadPictures(path.join(SHARED, name))),
  );
  const pictures = folders.flat().filter(({ game }) => game !== 'twist');
  return { scenes: pictures.map(sceneOf), singles: await loadGems(path.join(SHARED, 'screens/gems')) };
}

function sceneOf({ image, board, game, rows, specials, settled }) {
  const [pieces, zones] = [[], []];
  [...(board ? rows.join('') : '')].forEach((letter, index) => {
    const [x, y] = [index % 8, index >> 3];
    const kind = specials?.find(({ row, col }) => row === y && col === x)?.kind;
    // Labels do not say how many seconds a time gem is worth, or that "other" on a gem is a power gem.
    const marks =
      { time: ['time5', 'time10'], other: ['power'] }[kind] ?? (specials ? [kind ?? 'plain'] : undefined);
    const mark = settled && marks?.length === 1 ? marks[0] : undefined;
    if (letter === '?' && kind) pieces.push({ x, y, size: 1, letter: 'boost', mark: 'plain' });
    // In a moving board, "?" may be a gem that its labeller did not trouble to read.
    else if (letter === '?') zones.push({ x, y, contents: settled ? ['stir', 'foreign'] : undefined });
    else if (letter !== '.') pieces.push({ x, y, size: 1, letter, mark, marks, isRough: !settled });
  });
  return { image, board, game, pieces, zones, hasEffects: !settled };
}
