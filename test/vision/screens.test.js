import path from 'node:path';
import { findBoard, searchBoards } from '#dist/vision/find/find-board.js';
import { readBoard } from '#dist/vision/read/read-board.js';
import { createRandom } from '../../bench/vision/canvas.js';
import {
  isSettledBlitz,
  loadGems,
  loadPictures,
  SCREENS,
  setGem,
  TRANSFORMS,
  trim,
} from '../../bench/vision/pictures.js';
import { isNear, METHODS, scorePicture, sumScores } from '../../bench/vision/score.js';
import { describeWith, SHARED } from '../rigs/needs.js';

describeWith('shared')('real screenshots', () => {
  let pictures;
  let scores;
  const named = (file) => pictures.find((picture) => picture.file === file);
  const total = (holds) => sumScores(scores.filter((_, nth) => holds(pictures[nth])));
  const readNamed = (file) => readBoard(named(file).image, findBoard(named(file).image));

  beforeAll(async () => {
    pictures = await loadPictures(path.join(SHARED, 'screens'));
    scores = pictures.map((picture) => scorePicture(picture));
  }, 120_000);

  test.each(['rgb', 'roy', 'oyw', 'wbp'])(
    'a Blitz board of the colours %s and one themed gem is found',
    async (colors) => {
      const gems = await loadGems(path.join(SHARED, 'screens/gems'));
      const plain = [...colors].map((letter) => gems.find(({ file }) => file === `${letter}.png`));
      for (const themed of gems.filter((gem) => gem.themed)) {
        let picture = named('blitz-14.png');
        for (let cell = 0; cell < 64; cell++) {
          const [row, col] = [cell >> 3, cell & 7];
          picture = setGem(picture, [...plain, themed][(col + 2 * row) % 4], { row, col });
        }
        expect([themed.file, isNear(findBoard(picture.image), picture.board)]).toEqual([themed.file, true]);
      }
    },
  );

  test('every board with gems is found, and none where there is none', () => {
    const failed = pictures.filter(
      (_, nth) => scores[nth].found < scores[nth].boards || scores[nth].falseBoards,
    );
    expect(failed.map(({ file }) => file)).toEqual([]);
    expect(total(() => true).boards).toBeGreaterThan(40);
  });

  test('99.7% of settled Blitz cells are right, and at most 0.1% of all cells are wrong', () => {
    const [settled, all] = [total(isSettledBlitz), total(() => true)];
    expect(settled.right / settled.cells).toBeGreaterThanOrEqual(0.997);
    expect(all.wrong / all.cells).toBeLessThanOrEqual(0.001);
  });

  test("90% of Blitz's specials are named, with under 1 false one in 500 cells", () => {
    const { named: hits, specials, falseSpecials, specialCells } = total(({ game }) => game === 'blitz');
    expect(hits / specials).toBeGreaterThanOrEqual(0.9);
    expect(falseSpecials / specialCells).toBeLessThan(1 / 500);
  });

  test.each([1, 2, 3, 4, 5, 6])(
    'blitz-0%i reads exactly as labelled, with its boost button and any tooltip',
    (nth) => {
      const { file, rows, specials } = named(`blitz-0${nth}.png`);
      expect(readNamed(file)).toEqual({ rows, specials });
    },
  );

  test('the boost button is no gem on a see-through board either', () => {
    expect(readNamed('blitz-13.png').rows[7][7]).toBe('?');
  });

  test('Bejeweled 2 and 3 read as labelled', () => {
    const { right, cells } = total(({ game }) => game.startsWith('bejeweled'));
    expect(right).toBe(cells);
  });

  test('a star is named at every phase of its pulse', () => {
    for (const frame of [4340, 4342, 4343, 4345, 4346]) {
      expect(readNamed(`play-${frame}.png`).specials).toContainEqual({ row: 5, col: 2, kind: 'star' });
    }
  });

  test('of a game and its stretched preview, the game comes first', () => {
    const { boards } = searchBoards(named('blitz-30.png').image);
    expect(boards.map(({ rectangle }) => rectangle.x < 100)).toEqual([true, false]);
  });

  test('reading holds when the lattice is two pixels off', () => {
    const nudged = [-2, 2].flatMap((dx) =>
      [-2, 2].flatMap((dy) =>
        pictures.filter(isSettledBlitz).map((picture) => {
          const find = () => ({ ...picture.board, x: picture.board.x + dx, y: picture.board.y + dy });
          return scorePicture(picture, { find, read: readBoard });
        }),
      ),
    );
    const { right, cells, wrong } = sumScores(nudged);
    expect(right / cells).toBeGreaterThanOrEqual(0.99);
    expect(wrong).toBe(0);
  });

  test.each(['blitz-19.png', 'blitz-24.bmp'])(
    'every single gem, set into %s, gets its colour and kind',
    async (file) => {
      const host = trim(named(file), 10);
      const gems = await loadGems(path.join(SHARED, 'screens/gems'));
      const misread = gems.filter((gem, nth) => {
        const [row, col] = [(nth >> 3) % 8, nth % 8];
        const { rows, specials } = readBoard(setGem(host, gem, { row, col }).image, host.board);
        const kind = specials.find((special) => special.row === row && special.col === col)?.kind;
        return (
          !(rows[row][col] === gem.letter && kind === gem.kind) && !(gem.themed && rows[row][col] === '?')
        );
      });
      expect(misread.map((gem) => gem.file)).toEqual([]);
      expect(gems).toHaveLength(82);
    },
  );

  // Each transform gets its own share of the pictures. The benchmark runs them all.
  test.each(Object.keys(TRANSFORMS).map((name, nth) => [name, nth]))(
    '%s, every board is found and 99.5%% of cells are right',
    (name, turn) => {
      const every = name.includes('desktop') ? 12 : 5;
      const share = pictures.filter(isSettledBlitz).filter((_, nth) => nth % every === turn % every);
      const changed = share.map((picture, seed) => TRANSFORMS[name](trim(picture, 50), createRandom(seed)));
      const { found, right, cells } = sumScores(changed.map((picture) => scorePicture(picture)));
      expect(found).toBe(share.length);
      expect(right / cells).toBeGreaterThanOrEqual(0.995);
    },
    120_000,
  );

  describe('of the other games', () => {
    let others;
    beforeAll(async () => (others = await loadPictures(path.join(SHARED, 'more-screens'))), 120_000);

    test('every board is found, and every cell and special is as labelled', () => {
      const sum = sumScores(others.map((picture) => scorePicture(picture)));
      expect(sum).toMatchObject({ found: 13, right: sum.cells, named: sum.specials, falseSpecials: 0 });
    });

    test('accepting any art changes no reading', () => {
      for (const { image, board } of others) {
        expect(readBoard(image, board, { anyArt: true })).toEqual(readBoard(image, board));
      }
    });

    test.each(Object.keys(SCREENS).map((name, nth) => [name, nth]))(
      'at %s, boards are found and read',
      (name, turn) => {
        const every = /\d00 px|230/.test(name) ? 12 : 4;
        const share = others
          .filter(({ settled }) => settled)
          .filter((_, nth) => nth % every === turn % every);
        const sum = sumScores(share.map((picture) => scorePicture(SCREENS[name](trim(picture, 50)))));
        expect(sum).toMatchObject({ found: share.length, wrong: 0 });
        expect(sum.right / sum.cells).toBeGreaterThanOrEqual(0.97);
      },
      120_000,
    );
  });

  test('the one-pixel method finds the six browser windows, and no see-through or lossy board', () => {
    const score = (file) => scorePicture(named(file), METHODS.pixel);
    const windows = sumScores([1, 2, 3, 4, 5, 6].map((nth) => score(`blitz-0${nth}.png`)));
    expect(windows.found).toBe(6);
    expect(windows.right / windows.cells).toBeGreaterThan(0.9);
    expect(score('blitz-24.bmp').found + score('blitz-21.jpg').found).toBe(0);
  });
});
