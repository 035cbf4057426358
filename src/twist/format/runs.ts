import { colorOfDraw } from './gem.js';
import { type Generator, streamDraws, WORD_COUNT } from './generator.js';

export interface ColorRun {
  color: string;
  draws: number;
}

/** The first few long runs of one colour that the generator starts with. An untouched one has none. */
export function comingRuns(generator: Generator): ColorRun[] {
  const runs: ColorRun[] = [];
  let left = HORIZON;
  for (const draw of streamDraws(generator)) {
    if (left-- === 0) break;
    const last = runs.at(-1);
    if (last?.color === colorOfDraw(draw)) last.draws++;
    else if (runs.length === MOST_RUNS) break;
    else runs.push({ color: colorOfDraw(draw), draws: 1 });
  }
  return runs.slice(0, runs.findLastIndex(({ draws }) => draws >= LONG_RUN) + 1);
}

export function describeRuns(runs: readonly ColorRun[]): string {
  return runs.map(({ color, draws }) => `${draws} ${color}`).join(', then ');
}

const HORIZON = 4 * WORD_COUNT;
const MOST_RUNS = 4;
/** Chance starts a run this long once in two billion times. */
const LONG_RUN = 12;
