import { GemtoolError } from '../../errors.js';
import { flagNames } from './gem.js';
import type { Layout } from './layout.js';
import { PROFILE, SCORES, SCORES_PER_TABLE } from './player-layouts.js';
import { MODES } from './save-layout.js';
import { type Field, numbersOf, walk } from './walk.js';

export interface Profile {
  version: number;
  rank: number;
  rankPoints: number;
  highestScore: number;
  totalPoints: number;
  gemsCleared: number;
  gamesPlayed: number;
  modes: { mode: string; unlocked: boolean; bestLevel: number; bestScore: number; gamesPlayed: number }[];
  gemKindsUnlocked: string[];
  challenges: { stage: number; best: number }[];
}

export type HighScores = Record<'classic' | 'blitz', { name: string; level: number; score: number }[]>;

export function parseProfile(bytes: Uint8Array, source: string): Profile {
  const get = lookUp(readWhole(bytes, PROFILE, source));
  return {
    version: get('version'),
    rank: get('rank'),
    rankPoints: get('rankPoints'),
    highestScore: get('highestScore'),
    totalPoints: get('totalPoints'),
    gemsCleared: get('gemsCleared'),
    gamesPlayed: get('gamesPlayed'),
    modes: MODES.map((mode, bit) => ({
      mode,
      unlocked: ((get('modesUnlocked') >> bit) & 1) === 1,
      bestLevel: get(`${mode}.bestLevel`),
      bestScore: get(`${mode}.bestScore`),
      gamesPlayed: get(`${mode}.gamesPlayed`),
    })),
    gemKindsUnlocked: flagNames(get('gemKindsUnlocked')),
    challenges: Array.from({ length: get('challengeCount') }, (_, index) => ({
      stage: get(`challengeStage[${index}]`),
      best: get(`challengeBest[${index}]`),
    })),
  };
}

export function parseHighScores(bytes: Uint8Array, source: string): HighScores {
  const fields = readWhole(bytes, SCORES, source);
  const get = lookUp(fields);
  const readTable = (mode: string): HighScores['classic'] =>
    Array.from({ length: SCORES_PER_TABLE }, (_, index) => ({
      name: String(fields.find(({ name }) => name === `${mode}[${index}].name`)?.value),
      level: get(`${mode}[${index}].level`),
      score: get(`${mode}[${index}].score`),
    }));
  return { classic: readTable('classic'), blitz: readTable('blitz') };
}

function readWhole(bytes: Uint8Array, layout: Layout, source: string): Field[] {
  const { fields, fault } = walk(bytes, layout);
  if (!fault) return fields;
  throw new GemtoolError('damaged', `${source} is damaged, or from another build: ${fault.message}`, {
    hint: 'back up the saves before you start the game, which deletes a player whose profile does not load',
    remedy: { kind: 'back-up-player' },
  });
}

function lookUp(fields: Field[]): (name: string) => number {
  const get = numbersOf(fields);
  return (name) => get(name) ?? 0;
}
