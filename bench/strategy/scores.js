import { grouped } from '#dist/terminal/text.js';
import { startProgress } from './progress.js';

/** Tuning plays only seeds from here up, and benchmarks only seeds below. */
export const FIRST_TUNING_SEED = 1_000_000;

/** Plays seeds 1 to `count`, and returns the mean score with the half-width of its 95% interval. */
export function measureScores(name, count, play) {
  const advance = startProgress(name, count);
  const games = Array.from({ length: count }, (_, index) => {
    const { score, tally, speedBonus = 0 } = play(index + 1);
    advance();
    return { score, speedBonus, ...tally };
  });
  const meanOf = (valueOf) => games.reduce((sum, game) => sum + valueOf(game), 0) / count;
  const mean = meanOf(({ score }) => score);
  const margin = Z_95 * Math.sqrt(meanOf(({ score }) => (score - mean) ** 2) / (count - 1));
  const moves = meanOf(({ matched }) => matched);
  const failed = meanOf((game) => game.failed);
  const speedShare = meanOf(({ speedBonus }) => speedBonus) / mean;
  return { name, mean, margin, moves, speedShare, failedShare: failed / (moves + failed) };
}

export function printScores({ name, mean, margin, moves, speedShare, failedShare }) {
  const score = `${grouped(mean).padStart(9)} ± ${grouped(margin).padStart(6)}`;
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const timed =
    speedShare > 0 ? `, ${percent(failedShare)} failed, ${percent(speedShare)} of points for speed` : '';
  console.log(`  ${name.padEnd(34)}${score}   ${moves.toFixed(0)} moves${timed}`);
}

export function bestOf(results) {
  return results.reduce((best, result) => (result.mean > best.mean ? result : best));
}

export function judgeRatio(ours, baseline, target) {
  const ratio = ours.mean / baseline.mean;
  const margin = ratio * Math.hypot(ours.margin / ours.mean, baseline.margin / baseline.mean);
  judge(
    `${ratio.toFixed(2)} ± ${margin.toFixed(2)} times ${baseline.name} (target ${target})`,
    ratio >= target,
  );
}

export function judge(line, passed) {
  console.log(`${passed ? 'ok  ' : 'MISS'} ${line}`);
  if (!passed) process.exitCode = 1;
}

const Z_95 = 1.96;
