import { KindsSeen, profilesFor, tellGame } from '#dist/blitz/games/tell-game.js';

const NO_SIGNS = { kinds: new Set(), swapsTaken: 5, isClone: false, takesTurns: false, hasSlidAway: false };

test.each([
  [undefined, {}],
  ['lightning', { kinds: new Set(['flame', 'time']), swapsTaken: 99 }],
  ['blitz', { kinds: new Set(['multiplier']), swapsTaken: 99 }],
  ['blitz', { kinds: new Set(['other', 'time']), takesTurns: true }],
  ['classic', { kinds: new Set(['flame', 'star', 'hypercube']), swapsTaken: 30 }],
  ['classic', { hasSlidAway: true }],
  ['other', { takesTurns: true, swapsTaken: 99 }],
  ['other', { isClone: true }],
])('the game is %s, by %o', (name, signs) => {
  expect(tellGame(profilesFor(undefined), { ...NO_SIGNS, ...signs }).name).toBe(name);
});

test('a game that was named is kept, whatever play shows', () => {
  expect(tellGame(profilesFor('classic'), { ...NO_SIGNS, kinds: new Set(['time']) }).name).toBe('classic');
});

function show(seen, ms, kind) {
  const specials = kind ? [{ row: 0, col: 0, kind }] : [];
  for (let shown = 0; shown < ms; shown += 20) seen.follow({ specials }, 20);
  return [...seen.kinds];
}

test('misreadings do not add up to a kind, however long the game', () => {
  const seen = new KindsSeen();
  for (let minute = 0; minute < 30; minute++) {
    show(seen, 30_000);
    expect(show(seen, 700, 'time')).toEqual([]);
  }
});

test('a kind that stays is believed, and forgotten if it never comes again', () => {
  const seen = new KindsSeen();
  expect(show(seen, 2000, 'time')).toEqual(['time']);
  expect(show(seen, 30_000)).toEqual(['time']);
  expect(show(seen, 120_000)).toEqual([]);
});
