import { statSync } from 'node:fs';
import { drawOverlay, loadImage, savePng } from '../../blitz/image/index.js';
import type { Image, Rectangle } from '../../blitz/picture.js';
import { finderFor } from '../../blitz/player/seeing/finders.js';
import { searchBoards } from '../../blitz/vision/find-board.js';
import { readBoardByPixel } from '../../blitz/vision/one-pixel.js';
import { readBoard } from '../../blitz/vision/read-board.js';
import { GemtoolError } from '../../errors.js';
import { describePlace } from '../../terminal/blitz-board.js';
import { printResult, tell, warn } from '../output.js';
import type { BlitzOptions } from './options.js';
import { describeRanking, rank, type Ranking } from './ranking.js';

export async function readPicture(file: string, options: BlitzOptions): Promise<void> {
  const image = await loadImage(file);
  if (options.overlay !== undefined && isSameFile(file, options.overlay)) {
    throw new GemtoolError('usage', `--overlay would overwrite ${file} itself`, {
      hint: 'another name, such as seen.png',
    });
  }
  const board = locate(image, file, options);
  const ranking = await study(image, board, options);
  printResult(options, { board, ...ranking }, () => [
    `Board at ${describePlace(board)}`,
    '',
    ...describeRanking(ranking),
  ]);
}

/** Reads and ranks the board in a picture, and writes the overlay if one was asked for. */
export async function study(image: Image, rectangle: Rectangle, options: BlitzOptions): Promise<Ranking> {
  const ranking = rank(
    (options.method === 'pixel' ? readBoardByPixel : readBoard)(image, rectangle),
    options,
  );
  if (options.overlay !== undefined) {
    await savePng(options.overlay, drawOverlay(image, rectangle, ranking, ranking.moves.at(0)));
    tell(`wrote ${options.overlay}${/\.png$/i.test(options.overlay) ? '' : ', as a PNG'}`);
  }
  return ranking;
}

function locate(image: Image, file: string, { method = 'lattice', region }: BlitzOptions): Rectangle {
  if (region) {
    if (finderFor(method, region)(image).length === 0) warn('most cells in --region show no gem');
    return region;
  }
  const [best, ...others] = finderFor(method)(image);
  if (!best) throw method === 'pixel' ? explainNoPixel(file) : explainNoBoard(image, file);
  for (const other of others) {
    tell(`took the most game-like of ${others.length + 1} boards; for another, add ${regionOption(other)}`);
  }
  return best;
}

function explainNoBoard(image: Image, file: string): GemtoolError {
  const { nearest } = searchBoards(image);
  return new GemtoolError('no-board', `no board in ${file}`, {
    details: [
      nearest
        ? `nearest was a grid at ${describePlace(nearest.rectangle)}, but ${nearest.reason}`
        : 'nothing in it looks like a grid of gems',
    ],
    hint: `a picture with all 8 by 8 gems in view, each 20 to 140 px wide, or ${nearest ? regionOption(nearest.rectangle) : '--region x,y,w,h'}`,
  });
}

function explainNoPixel(file: string): GemtoolError {
  return new GemtoolError('no-board', `the one-pixel method finds no board in ${file}`, {
    details: ['it needs a frame of RGB 39,19,5 at the top left of a 320 px board'],
    hint: 'leave out --method pixel, or add --region x,y,w,h',
  });
}

const regionOption = ({ x, y, width, height }: Rectangle): string => `--region ${x},${y},${width},${height}`;

function isSameFile(one: string, other: string): boolean {
  try {
    const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
    return a.dev === b.dev && a.ino === b.ino;
  } catch {
    return false;
  }
}
