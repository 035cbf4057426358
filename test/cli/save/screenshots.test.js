import path from 'node:path';
import { gemtool, gemtoolJson } from '../../rigs/cli.js';
import { describeWith, ROOT, SHARED } from '../../rigs/needs.js';
import { makeDesk } from '../../rigs/save-desk.js';
import { expectSchema } from '../../rigs/schema.js';

const BOARD = `
W       W         R  O            R         P          B          Y
B+locked R        O  O            W+fruit   R+locked   Y          P
R       R         G  P            W         W          R+bomb:14  P
P       O+flame   G  O            R         G          Y          O+lightning
R       Y         P  W            -+coal    G          W          O
O       P         O  R            Y+bomb:3  O          B          B
G       P+bomb:20 Y  R+lock-forming Y       O+bomb:9   W          B
O       R         B  O            O         W          R          Y`;

/** A desk with that board as `board.txt`, and a picture of it as `shot.png`. */
async function deskWith(board) {
  const desk = makeDesk();
  desk.write('board.txt', board);
  await desk.runAll('export board.txt --out shot.png');
  return desk;
}

describe('a screenshot', () => {
  test('gives the same answers as the board file that it shows', async () => {
    const desk = await deskWith(BOARD);
    for (const line of ['dump', 'hint', 'check', 'try --twists c3', 'export']) {
      const [typed, seen] = await Promise.all(
        ['board.txt', 'shot.png'].map((file) => desk.json(`${line} ${file}`)),
      );
      expectSchema(`save-${line.split(' ')[0]}`, seen.json);
      expect(seen.json).toEqual({ ...typed.json, file: seen.json.file, unread: [] });
    }
    expect((await desk.json('diff board.txt shot.png')).json.same).toBe(true);
  });

  test.each(['import --force', 'new --seed 1 --force'])('becomes a save by %s', async (line) => {
    const desk = await deskWith(BOARD);
    const { json } = await desk.json(`${line} --from shot.png`);
    expectSchema('save-write', json);
    expect(json).toMatchObject({ written: true, unread: [] });
    expect(desk.parse().board.gems).toEqual((await desk.json('dump board.txt')).json.board.gems);
  });

  test('with no board says so', async () => {
    const { json, exitCode } = await makeDesk().json(`hint "${path.join(ROOT, 'docs/launch.png')}"`);
    expect({ exitCode, code: json.error.code }).toEqual({ exitCode: 1, code: 'no-board' });
  });

  test.each(['', 'Access denied'])('that holds only "%s" is a bad picture, and no bad save', async (text) => {
    const desk = makeDesk();
    desk.write('shot.png', text);
    for (const line of ['hint shot.png', 'dump shot.png', 'new --from shot.png'])
      expect((await desk.json(line)).json.error.code).toBe('bad-image');
  });

  test('of another game gets a warning, and one that is missing is not taken for a player', async () => {
    const desk = makeDesk();
    expect((await desk.run(`dump "${path.join(ROOT, 'samples/practice.png')}"`)).stderr).toContain(
      "another game's",
    );
    expect((await desk.json('hint missing.png')).json.error.message).toMatch(/no save at .*missing.png/);
  });

  test('gets no swaps from blitz, which names the right command', async () => {
    const shot = path.join((await deskWith(BOARD)).root, 'shot.png');
    const { json } = await gemtoolJson(['blitz', '--image', shot]);
    expectSchema('blitz-moves', json);
    expect(json).toMatchObject({ game: 'twist', moves: [] });
    expect((await gemtool(['blitz', '--image', shot])).stdout).toMatch(/Twist.*gemtool save hint/);
  });
});

describe('a piece that the reader does not know', () => {
  const WITH_DOOM = BOARD.replace('R+bomb:14', 'R+doom:4');

  test('is unread, and matches nothing in play', async () => {
    const desk = await deskWith(WITH_DOOM);
    const { json } = await desk.json('dump shot.png');
    expect(json.unread).toEqual(['g3']);
    expect(json.board.gems[2][6]).toBeNull();
    const { json: tried, stderr } = await desk.json('try shot.png --twists a7');
    expect(stderr).toContain('cannot read g3');
    // An empty cell would have let the column fall.
    expect(tried.turns[0].gems.slice(0, 3).map((line) => line[6].color)).toEqual([
      'blue',
      'yellow',
      'unknown',
    ]);
    for (const line of ['check', 'hint']) {
      const { stdout } = await desk.run(`${line} shot.png`);
      expect(stdout).toContain('leaves out what could not be read: g3');
      expect(stdout).not.toContain('empty');
    }
  });

  test('keeps the board out of every file, until it has been filled in', async () => {
    const desk = await deskWith(WITH_DOOM);
    const lines = ['export shot.png', 'import --from shot.png', 'new --from shot.png --force'];
    for (const line of [...lines, 'set-gem shot.png --at a1 --color red --out seen.txt'])
      expect((await desk.json(line)).json.error).toMatchObject({
        code: 'bad-board',
        message: expect.stringContaining('g3'),
      });
    expect(desk.read()).toEqual(desk.original);

    const fill = 'set-gem shot.png --at g3 --color red --type doom --counter 4';
    const picture = desk.read('shot.png');
    expect((await desk.json(fill)).json.error.code).toBe('usage');
    await desk.runAll(`${fill} --out seen.txt`);
    expect((await desk.json('diff board.txt seen.txt')).json.same).toBe(true);
    expect(desk.read('shot.png')).toEqual(picture);
  });
});

describeWith('shared')('a screenshot of the PC game', () => {
  test('is read in every cell that the lightning leaves alone', async () => {
    const { json } = await makeDesk().json(`dump "${path.join(SHARED, 'more-screens/twist-01.jpg')}"`);
    const spell = (gem) => (gem ? gem.color[0].toUpperCase() + gem.flags.join() : '?');
    // The lightning runs along the sixth row and the sixth column.
    const rows = json.board.gems.toSpliced(5, 1).map((line) => line.toSpliced(5, 1).map(spell).join(''));
    expect(rows).toEqual(['OBPPOBW', 'OYWYYYR', 'ROBGGOR', 'RWOWOGB', 'YWWYRRP', 'YGPPflameBBG', 'POWBGWR']);
  });
});
