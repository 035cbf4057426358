import {
  exportBoard,
  findRescue,
  listTwists,
  makeSave,
  newSave,
  planTwists,
  playTwists,
  positionOf,
  setFields,
  setGems,
} from '#dist/index.js';

test('a program can deal a game, ask for a plan and play it', () => {
  const save = setFields(newSave({ mode: 'zen', level: 5, seed: 3 }), { multiplier: 2, wheelWins: 7 });
  const [best] = planTwists(save, { depth: 2 }).plans;
  const turns = playTwists(save, best.twists);
  expect(turns).toMatchObject(best.turns);
  expect(turns[1].position).toMatchObject({
    level: 5,
    wheelWins: 7,
    score: turns[0].points + turns[1].points,
  });
  expect(listTwists(save).find(({ block }) => block === best.twists[0].block).matches).toBe(true);
  expect(makeSave(newSave({ seed: 3 }))).toEqual(makeSave(newSave({ seed: 3 })));
});

test('new gems are unknown unless a seed draws them', () => {
  const save = newSave({ seed: 3 });
  const twist = listTwists(save).find(({ matches }) => matches);
  const unknown = (options) =>
    playTwists(save, twist, options)[0]
      .position.gems.flat()
      .filter(({ color }) => color === 'unknown');
  expect([unknown().length >= 3, unknown({ seed: 1 })]).toEqual([true, []]);
});

test('a board file is a puzzle', () => {
  const save = setGems(newSave({ seed: 3 }), 'd4', { type: 'bomb', counter: 6 });
  const { verdict, twists } = findRescue(exportBoard(save));
  expect([verdict, playTwists(save, twists).at(-1).defuses]).toEqual([
    'found',
    [{ kind: 'bomb', cell: 'd4' }],
  ]);
  expect(findRescue(setGems(save, 'bombs', { type: 'plain' }))).toBeNull();
});

test.each([
  [() => planTwists(undefined), /must be a Position, a Save or a board file/],
  [() => planTwists({ ...positionOf('R G\nB Y') }), /must be a Position/],
  [() => planTwists('puzzle.txt'), /holds no board/],
  [() => planTwists('R G\nB Y', { depth: 7 }), /from 1 to 6/],
  [() => playTwists('R G\nB Y', 'b1'), /no block has its top left at b1/],
  [() => newSave({ mode: 'blitz' }), /classic or zen/],
  [() => newSave({ levl: 2 }), /has no "levl"/],
])('a slip gets a clear error: %#', (call, message) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'GemtoolError', message: expect.stringMatching(message) }),
  );
});
