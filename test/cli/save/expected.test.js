// Checks against saves from an independent writer of the same facts. The game wrote none of them.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gemtoolJson, scratchFolder } from '../../rigs/cli.js';
import { INDEPENDENT_SAVES } from '../../rigs/needs.js';
import { makeDesk } from '../../rigs/save-desk.js';
import { expectSchema } from '../../rigs/schema.js';

describe('the independent saves', () => {
  const folder = INDEPENDENT_SAVES;
  const all = Object.entries(JSON.parse(readFileSync(path.join(folder, 'expected.json'), 'utf8')));
  const changedOffsets = (a, b) => [...a.keys()].filter((offset) => a[offset] !== b[offset]);

  test.each(all.filter(([, { gems }]) => gems))(
    '%s is read, edited in place and undone',
    async (name, expected) => {
      const desk = makeDesk();
      const original = new Uint8Array(readFileSync(path.join(folder, name)));
      desk.write('s.dat', original);
      const { json } = await desk.json('dump s.dat');
      expectSchema('save-dump', json);
      const { version, mode, level, score, gems, boardOffset, nextOffset, nextIndex } = expected;
      expect(json).toMatchObject({
        walked: true,
        version,
        mode,
        level,
        score,
        board: { offset: boardOffset, gems },
        next: { offset: nextOffset, index: nextIndex },
      });
      expect(json.next.draws.slice(0, 8)).toEqual(expected.firstDraws);

      await desk.run('patch s.dat --fill-next 0x01');
      const filled = desk.read('s.dat');
      expect(changedOffsets(filled, original.slice().fill(1, nextOffset + 6, nextOffset + 2502))).toEqual([]);

      await desk.run('set-gem s.dat --at h1 --color red --type "Type.Bomb | Type.Locked"');
      const cell = gems[0].slice(0, 7).reduce((offset, gem) => offset + (gem ? 24 : 3), boardOffset + 8);
      expect(desk.parse('s.dat').board.gems[0][7].flags).toEqual(['locked', 'bomb']);
      expect(
        changedOffsets(desk.read('s.dat'), filled).filter((offset) => offset < cell || offset >= cell + 23),
      ).toEqual([]);

      await desk.run('undo s.dat');
      await desk.run('undo s.dat');
      expect(Buffer.compare(desk.read('s.dat'), original)).toBe(0);
    },
  );

  test('the cut-off one is refused with its offset, and the flaming skull is a crash', async () => {
    const cut = await gemtoolJson(['save', 'dump', path.join(folder, 'awkward/cut-in-board.dat')]);
    expect([cut.exitCode, cut.json.error.message]).toEqual([1, expect.stringContaining('offset 1500')]);
    const skull = await gemtoolJson(['save', 'check', path.join(folder, 'awkward/crashes-game.dat')]);
    expect([skull.exitCode, skull.json.findings[0]]).toMatchObject([3, { grade: 'crash', cell: 'c3' }]);
  });

  test('players are found with only ProgramData set', async () => {
    const env = { ProgramData: scratchFolder() };
    cpSync(path.join(folder, 'BejeweledTwist'), path.join(env.ProgramData, 'PopCap Games/BejeweledTwist'), {
      recursive: true,
    });
    const run = async (...args) => (await gemtoolJson(['save', ...args], { env })).json;
    expect(await run('dump', 'player one')).toMatchObject({
      edition: 'retail',
      mode: 'classic',
      score: 48250,
    });
    expect(await run('dump', 'Zoë.2')).toMatchObject({ player: 'Zoë.2', mode: 'zen', score: 75 });
    expect(await run('profile')).toMatchObject({
      rank: 5,
      highestScore: 48250,
      gemKindsUnlocked: ['lightning', 'flame'],
    });
  });
});
