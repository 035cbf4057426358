import { parseTypedBoard } from '../../blitz/typed-board.js';
import { readSmallFile } from '../../twist/store/read-file.js';
import { printResult } from '../output.js';
import type { BlitzOptions } from './options.js';
import { describeRanking, rank } from './ranking.js';

export function rankBoardFile(file: string, options: BlitzOptions): void {
  const ranking = rank(parseTypedBoard(readSmallFile(file), file), options);
  printResult(options, ranking, () => describeRanking(ranking));
}
