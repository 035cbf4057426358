import type { HighScores, Profile } from '../../twist/format/profile.js';
import { counted, grouped } from '../text.js';
import { drawTable } from './table.js';

export function drawProfile(profile: Profile): string[] {
  const { rank, rankPoints, highestScore, totalPoints, gemsCleared, gamesPlayed, challenges } = profile;
  const modes = profile.modes.map(({ mode, unlocked, bestLevel, bestScore, gamesPlayed: games }) => [
    mode,
    unlocked ? 'yes' : 'no',
    ...[bestLevel, bestScore, games].map(grouped),
  ]);
  return [
    `Rank ${rank}, with ${counted(rankPoints, 'rank point')}. Highest score ${grouped(highestScore)}.`,
    `In all: ${counted(totalPoints, 'point')}, ${counted(gemsCleared, 'gem')}, ${counted(gamesPlayed, 'game')}.`,
    `Gems unlocked: ${profile.gemKindsUnlocked.join(', ') || 'none'}`,
    `Challenge stages: ${challenges.map(({ stage }) => stage).join(' ') || 'none'}`,
    '',
    ...drawTable(['mode', 'unlocked', '>best level', '>best score', '>games'], modes),
  ];
}

export function drawHighScores(scores: HighScores): string[] {
  return Object.entries(scores).flatMap(([mode, table]) => [
    '',
    ...drawTable(
      ['>', `${mode} high scores`, '>level', '>score'],
      table.map(({ name, level, score }, index) => [`${index + 1}`, name, `${level}`, grouped(score)]),
    ),
  ]);
}
