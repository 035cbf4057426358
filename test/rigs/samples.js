// The files of samples/BejeweledTwist. `npm run samples` writes them, and a test keeps them in step.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { encode } from '#dist/twist/format/encode.js';
import {
  PLAYER_FILE_MAGIC,
  PROFILE,
  SCORES,
  TUTORIAL_SEEN,
  USERS,
} from '#dist/twist/format/player-layouts.js';
import { LOSING_SPIN } from '#dist/twist/format/save-layout.js';
import { ROOT } from './needs.js';
import { makeSave, usualValue } from './saves.js';

export const SAMPLE_DATA = path.join(ROOT, 'samples/BejeweledTwist');

/** Each file's bytes, by its path in the data folder. */
export function makeSampleFiles() {
  const board = readFileSync(path.join(ROOT, 'samples/boards/showcase.txt'), 'utf8');
  const standing = {
    level: 12,
    score: 186400,
    levelProgress: 5200,
    levelGoal: 14000,
    chainSteps: 30,
    multiplier: 4,
    [LOSING_SPIN]: 3,
  };
  const replay = { hasReplays: 1, 'replays[0].save': makeSave({ level: 11, score: 171050, seed: 11 }) };
  return {
    'users/users.dat': fill(USERS, {
      version: 5,
      lastPlayer: ONE,
      count: 2,
      'players[0]': ONE,
      'players[1]': TWO,
    }),
    'users/scores.dat': fill(SCORES, {
      version: 9,
      ...scoreTable('classic', 18),
      ...scoreTable('blitz', 10),
    }),
    'users/Player One/profile.dat': makeProfile({ rank: 9, level: 18, score: 270000, games: 31 }),
    'users/Player One/savegame_classic.dat': makeSave({ board, seed: 2008, ...standing, ...replay }),
    'users/Player One/savegame_zen.dat': makeSave({ mode: 4, level: 4, score: 21350, seed: 4 }),
    'users/Zo__2/profile.dat': makeProfile({ rank: 2, level: 17, score: 255000, games: 6 }),
    'users/Zo__2/savegame_zen.dat': makeSave({ mode: 4, score: 450, seed: 2 }),
  };
}

const [ONE, TWO] = ['Player One', 'Zoë.2'];
const CLASSIC_AND_ZEN = 0b10010;
const LIGHTNING_AND_FLAME = 0x18;

function fill(layout, values) {
  const known = { magic: PLAYER_FILE_MAGIC, ...values };
  return encode(layout, (name) => known[name] ?? usualValue(name, known));
}

function scoreTable(mode, bestLevel) {
  const rows = Array.from({ length: 10 }, (_, place) => ({
    [`${mode}[${place}].name`]: place % 3 === 1 ? TWO : ONE,
    [`${mode}[${place}].level`]: bestLevel - place,
    [`${mode}[${place}].score`]: (bestLevel - place) * 15000,
  }));
  return Object.assign({}, ...rows);
}

function makeProfile({ rank, level, score, games }) {
  return fill(PROFILE, {
    version: 52,
    rank,
    rankPoints: rank * 1100,
    highestScore: score,
    totalPoints: games * 90000,
    gemsCleared: games * 1400,
    gamesPlayed: games,
    'classic.bestLevel': level,
    'classic.bestScore': score,
    'classic.gamesPlayed': games,
    tipsSeen: TUTORIAL_SEEN,
    modesUnlocked: CLASSIC_AND_ZEN,
    gemKindsUnlocked: LIGHTNING_AND_FLAME,
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, bytes] of Object.entries(makeSampleFiles())) {
    const file = path.join(SAMPLE_DATA, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}
