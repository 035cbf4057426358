// The files beside the saves. Evidence: read from one reconstruction of the game's code.
import { bitSet, counter, fields, type GroupEntry, type Layout, list, record, when } from './layout.js';
import { MODES, REPLAYS } from './save-layout.js';

/** How users.dat and profile.dat begin. */
export const PLAYER_FILE_MAGIC = 0x691beef4;
export const SCORES_PER_TABLE = 10;
export const USERS_VERSION = 5;
/** The bit of tipsSeen without which the tutorial runs over any game that is loaded. */
export const TUTORIAL_SEEN = 1 << 14;

const MAX_COUNT = 1024;
const MAGIC = counter('magic', 'u32', PLAYER_FILE_MAGIC, PLAYER_FILE_MAGIC);

export const USERS: Layout = [
  MAGIC,
  ...fields('i16', 'version'),
  name('lastPlayer'),
  { ...list('players', 0, [name('')]), count: 'to-the-end' },
];

export const SCORES: Layout = [
  counter('version', 'i32', 9, 9),
  ...['classic', 'blitz'].map((mode) =>
    list(mode, SCORES_PER_TABLE, [name('name'), ...fields('i32', 'level score')]),
  ),
];

export const PROFILE: Layout = [
  MAGIC,
  counter('version', 'i32', 52, 51),
  ...fields('i32', 'highestScore'),
  list('lifetimeCounters', 9, 'i32'),
  when((get) => get('version') === 51, [list('oldCounters', 3, 'i32')]),
  ...MODES.map((mode) => record(mode, fields('i32', 'bestLevel bestScore'))),
  ...fields('i32', 'totalPoints gemsCleared'),
  bitSet('gemKindsUnlocked'),
  { name: 'unnamed1', type: 'bytes', length: () => 64 },
  ...fields('i32', 'gamesPlayed startingRank'),
  ...fields('bool', 'showReminder'),
  bitSet('tipsSeen'),
  list('unnamed2', 10, 'i32'),
  ...fields('i32', 'lastMode'),
  ...fields('bool', 'beforeFirstMove'),
  bitSet('modesUnlocked'),
  ...fields('i32', 'rank'),
  counter('unnamedCount', 'i16', MAX_COUNT),
  list('unnamed3', 'unnamedCount', 'bool'),
  ...fields('i32', 'rankPoints replayCount'),
  ...fields('bool', 'customCursors'),
  counter('challengeCount', 'i16', MAX_COUNT),
  list('challengeStage', 'challengeCount', 'i16'),
  list('challengeBest', 'challengeCount', 'i32'),
  ...fields('i32', 'modesSeen'),
  ...MODES.map((mode) => record(mode, fields('i32', 'gamesPlayed'))),
  REPLAYS,
];

function name(label: string): GroupEntry {
  return record(label, [
    counter('length', 'i16', MAX_COUNT),
    { name: '', type: 'name', length: (get) => get('length') },
  ]);
}
