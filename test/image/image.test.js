import { execFileSync } from 'node:child_process';
import path from 'node:path';
import jpeg from 'jpeg-js';
import { drawOverlay } from '#dist/blitz/overlay.js';
import { writeToPath } from '#dist/files/replace.js';
import { decodeImage } from '#dist/image/decode-image.js';
import { loadImage } from '#dist/image/image-file.js';
import { encodePng } from '#dist/image/png.js';
import { copyOf, createImage, createRandom, fill } from '../../bench/vision/canvas.js';
import { scratchFolder } from '../rigs/cli.js';
import { describeWith } from '../rigs/needs.js';

const savePng = async (file, image) => writeToPath(file, encodePng(image));

/** Four blocks of colour, at an odd width so that rows need padding. */
const SAMPLE = createImage(37, 32, [255, 0, 0]);
fill(SAMPLE, { x: 16, y: 0, width: 21, height: 16 }, [0, 255, 0]);
fill(SAMPLE, { x: 0, y: 16, width: 16, height: 16 }, [0, 0, 255]);
fill(SAMPLE, { x: 16, y: 16, width: 21, height: 16 }, [255, 255, 255]);

const errorOf = (bytes) =>
  decodeImage(bytes, 'shot').then(
    () => undefined,
    (error) => error,
  );

function expectSample({ width, height, data }, slack = 0) {
  expect([width, height]).toEqual([SAMPLE.width, SAMPLE.height]);
  expect(Math.max(...SAMPLE.data.map((level, at) => Math.abs(level - data[at])))).toBeLessThanOrEqual(slack);
}

/** A top-down BMP of 32 bits, whose fourth byte is 0, as Windows grabs the screen. */
function encodeBmp({ width, height, data }) {
  const file = Buffer.alloc(54 + data.length);
  file.write('BM');
  Object.entries({ 10: 54, 14: 40, 18: width, 22: -height, 26: 0x200001 }).forEach(([at, value]) =>
    file.writeInt32LE(value, Number(at)),
  );
  for (let at = 0; at < data.length; at += 4) file.set([data[at + 2], data[at + 1], data[at]], 54 + at);
  return file;
}

const FILES = { PNG: encodePng(SAMPLE), JPEG: jpeg.encode(SAMPLE, 95).data, BMP: encodeBmp(SAMPLE) };

describeWith('convert')('files written by ImageMagick', () => {
  test.each([
    'PNG8:-',
    'PNG32:-',
    'PNG48:-',
    'PNG64:-',
    '-interlace PNG PNG24:-',
    '-sampling-factor 4:2:0 -quality 95 JPEG:-',
    '-interlace Plane -quality 95 JPEG:-',
    '-type TrueColor BMP2:-',
    '-type Palette BMP2:-',
    '-type TrueColor BMP3:-',
    '-type Palette -compress None BMP3:-',
    '-type Palette -compress RLE BMP3:-',
    '-type TrueColorAlpha BMP:-',
    '-type TrueColor -define bmp:subtype=RGB565 BMP:-',
    '-type TrueColor -define bmp:subtype=RGB555 BMP:-',
  ])('%s', async (options) => {
    const bytes = execFileSync('convert', ['PNG:-', ...options.split(' ')], { input: FILES.PNG });
    expectSample(await decodeImage(bytes), options.includes('JPEG') ? 8 : 0);
  });
});

describeWith('convert')('a JPEG from a camera that was turned', () => {
  const exif = (orientation, order) => {
    const block = Buffer.from(
      'ffe100224578696600004d4d002a00000008000101120003000000010000000000000000',
      'hex',
    );
    block.writeUInt16BE(orientation, 28);
    if (order === 'MM') return block;
    block.write('II', 10);
    for (const [at, size] of [
      [12, 2],
      [14, 4],
      [18, 2],
      [20, 2],
      [22, 2],
      [24, 4],
      [28, 2],
    ])
      block.subarray(at, at + size).reverse();
    return block;
  };

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('orientation %i reads as ImageMagick shows it', async (orientation) => {
    const bytes = Buffer.concat([
      FILES.JPEG.subarray(0, 2),
      exif(orientation, orientation % 2 ? 'II' : 'MM'),
      FILES.JPEG.subarray(2),
    ]);
    const shown = await decodeImage(
      execFileSync('convert', ['JPEG:-', '-auto-orient', 'PNG24:-'], { input: bytes }),
    );
    const { width, data } = await decodeImage(bytes);
    expect(width).toBe(orientation > 4 ? SAMPLE.height : SAMPLE.width);
    expect(Math.max(...shown.data.map((level, at) => Math.abs(level - data[at])))).toBeLessThan(8);
  });
});

test('reads a top-down BMP', async () => expectSample(await decodeImage(FILES.BMP)));

test('keeps the colours of transparent pixels', async () => {
  const data = SAMPLE.data.map((level, at) => (at % 8 === 3 ? 0 : level));
  expectSample(await decodeImage(encodePng({ ...SAMPLE, data })));
});

test('ignores bytes after the end of a PNG', async () => {
  expectSample(await decodeImage(Buffer.concat([FILES.PNG, Buffer.from('left over')])));
});

test.each(Object.keys(FILES))('a %s cut off anywhere is refused as such', async (format) => {
  for (const length of [9, 20, 40, FILES[format].length >> 1, FILES[format].length - 12]) {
    const message = `shot is a cut-off or damaged ${format}`;
    expect(await errorOf(FILES[format].subarray(0, length))).toMatchObject({ code: 'bad-image', message });
  }
});

test.each(Object.keys(FILES))('a damaged %s gives a picture or our own error', async (format) => {
  const random = createRandom(1);
  for (let round = 0; round < 60; round++) {
    const bytes = Buffer.from(FILES[format]);
    bytes[random.below(Math.min(200, bytes.length))] = random.below(256);
    expect([undefined, 'bad-image', 'too-large']).toContain((await errorOf(bytes))?.code);
  }
});

test('over 64 megapixels is refused from the header', async () => {
  const [png, jpg, bmp] = Object.values(FILES).map((bytes) => Buffer.from(bytes));
  png.writeUInt32BE(3_000_000, 16);
  jpg.writeUInt32BE(0x4000_4000, jpg.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  bmp.writeInt32LE(3_000_000, 18);
  for (const bytes of [png, jpg, bmp]) {
    expect(await errorOf(bytes)).toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('64 megapixels'),
    });
  }
});

test('says when a file is empty, or no picture', async () => {
  expect((await errorOf(Buffer.alloc(0))).message).toBe('shot is empty');
  expect((await errorOf(Buffer.from('GIF89a'))).message).toBe('shot is not a PNG, JPEG or BMP picture');
});

test('saves and loads, and explains a path that will not do', async () => {
  const folder = scratchFolder();
  await savePng(path.join(folder, 'a.jpg'), SAMPLE);
  expectSample(await loadImage(path.join(folder, 'a.jpg')));
  await expect(loadImage(path.join(folder, 'b.png'))).rejects.toMatchObject({ code: 'not-found' });
  await expect(loadImage(folder)).rejects.toThrow('is a folder');
  await expect(savePng(path.join(folder, 'no/a.png'), SAMPLE)).rejects.toThrow('its folder does not exist');
});

test('an overlay shows the grid, each reading and the move, on a copy', () => {
  const image = createImage(320, 320, [90, 90, 90]);
  const before = copyOf(image);
  const area = { x: -2, y: 0, width: 320, height: 320 };
  const board = { rows: Array(8).fill('ROYGBPW?'), specials: [] };
  const draw = (...rest) => Buffer.from(drawOverlay(image, area, ...rest).data);
  const pixelOf = (data, x, y) => [...data.subarray(4 * (y * 320 + x), 4 * (y * 320 + x) + 3)];
  const plain = draw(board);
  expect(pixelOf(plain, 38, 30)).toEqual([0, 255, 255]);
  expect(pixelOf(draw(board, { from: { row: 0, col: 0 }, to: { row: 0, col: 1 } }), 30, 20)).toEqual([
    255, 255, 255,
  ]);
  expect(draw({ ...board, rows: board.rows.with(4, 'H.YGBPW?') }).equals(plain)).toBe(false);
  expect(draw({ ...board, specials: [{ row: 1, col: 1, kind: 'star' }] }).equals(plain)).toBe(false);
  expect(Buffer.from(image.data).equals(Buffer.from(before.data))).toBe(true);
});
