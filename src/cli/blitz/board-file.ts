import { parseTypedBoard } from '../../blitz/typed-board.js';
import { readSmallFile } from '../../files/read-file.js';
import { printResult, warn } from '../output.js';
import type { BlitzOptions } from './options.js';
import { describeRanking, rank } from './ranking.js';

export function rankBoardFile(file: string, options: BlitzOptions): void {
  const ranking = rank(parseTypedBoard(readSmallFile(file), file, warn), options);
  printResult(options, ranking, () => describeRanking(ranking));
}
