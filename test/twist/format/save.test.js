import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { makeSave as writeSave, parseSave } from '#dist/index.js';
import { anySave, SEEDED } from '../../rigs/any-save.js';
import { exercise, loadSamples, mutate } from '../../rigs/mutations.js';
import { makeSampleFiles, SAMPLE_DATA } from '../../rigs/samples.js';
import { makeSave } from '../../rigs/saves.js';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const insert = (bytes, at, count) =>
  new Uint8Array([...bytes.subarray(0, at), ...Array(count).fill(0xee), ...bytes.subarray(at)]);
const offsetOf = (bytes, name) => parseSave(bytes).fields.find((field) => field.name === name).offset;
const replay = makeSave({ board: 'R G B\nG B R\nB R G', seed: 9 });
const withReplay = (version) => makeSave({ version, hasReplays: 1, 'replays[0].save': replay });

test('any generated save parses and writes back identically', () => {
  const property = fc.property(anySave, (bytes) => {
    const save = parseSave(bytes);
    expect(new Set(save.fields.map(({ name }) => name)).size).toBe(save.fields.length);
    expect(hex(writeSave(save))).toBe(hex(bytes));
  });
  fc.assert(property, SEEDED);
});

test('bytes that we do not understand are written back too', () => {
  const sound = withReplay(62);
  const badText = sound.slice().fill(0xff, offsetOf(sound, 'playSeconds'), offsetOf(sound, 'mostGemsInMove'));
  const noHeader = sound.slice(offsetOf(sound, 'rows'), offsetOf(sound, 'timers.lock.length'));
  for (const bytes of [insert(sound, sound.length, 9), insert(sound, 30, 6), badText, noHeader])
    expect(hex(writeSave(parseSave(bytes)))).toBe(hex(bytes));
});

test.each([3, 4, 512, 4096, Infinity])(
  'a save whose first %d bytes are zeros is damaged, and not foreign',
  (zeros) => {
    const bytes = withReplay(62)
      .fill(0, 0, zeros)
      .subarray(0, zeros < 512 ? zeros : Infinity);
    expect(() => parseSave(bytes)).toThrow(/is damaged: it (holds only|starts with) zeros/);
  },
);

test('the documented offsets hold', () => {
  const bytes = makeSave();
  const names = ['level', 'score', 'statCount', 'levelStartScore', 'fruitDue', 'playSeconds.length'];
  expect(names.map((name) => offsetOf(bytes, name))).toEqual([13, 26, 38, 712, 724, 739]);
  expect(offsetOf(bytes, 'b1.color') - offsetOf(bytes, 'a1.color')).toBe(24);
});

test('the samples are what their generator makes', () => {
  for (const [name, bytes] of Object.entries(makeSampleFiles())) {
    expect(hex(readFileSync(path.join(SAMPLE_DATA, name)))).toBe(hex(bytes));
  }
});

describe('a save that does not walk', () => {
  test.each([62, 63, 59])('of version %i has its live board found, past false markers', (version) => {
    const sound = makeSave({
      version,
      score: 2500,
      twistsMade: 8,
      chainsMade: 8,
      hasReplays: 1,
      'replays[0].save': replay,
    });
    const save = parseSave(insert(sound, 30, 6));
    expect(save).toMatchObject({ walked: false, version: null, mode: null, level: null, score: null });
    expect(save.board).toEqual({ ...parseSave(sound).board, offset: parseSave(sound).board.offset + 6 });
    expect(save.next.draws).toEqual(parseSave(sound).next.draws);
  });

  test('is refused with the offset when it is cut off, even with its board whole', () => {
    const bytes = withReplay(62);
    for (const length of [
      0,
      3,
      900,
      3000,
      offsetOf(bytes, 'multiplier'),
      bytes.length - 200,
      bytes.length - 1,
    ]) {
      expect(() => parseSave(bytes.subarray(0, length))).toThrow(`ends at offset ${length} `);
    }
    expect(() => parseSave(insert(bytes, 30, 6).subarray(0, bytes.length - 50))).toThrow('damaged');
  });

  test.each([62, 63])("of version %i never gives a replay's board for the live one", (version) => {
    const bytes = withReplay(version);
    const [board, tail] = [offsetOf(bytes, 'rows'), offsetOf(bytes, 'timers.lock.length')];
    const broken = bytes.slice().fill(0x77, board, board + 8);
    const cutOut = new Uint8Array([...bytes.subarray(0, board), ...bytes.subarray(tail)]);
    for (const file of [broken, cutOut, broken.subarray(0, bytes.length - 100)]) {
      expect(() => parseSave(file)).toThrow(/is damaged/);
    }
  });

  test('is called foreign when it does not start like one', () => {
    const profile = readFileSync(path.join(SAMPLE_DATA, 'users/Player One/profile.dat'));
    for (const file of [profile, Buffer.from('Dear diary')])
      expect(() => parseSave(file)).toThrow('not a Bejeweled Twist save');
  });
});

// A quick share of what `npm run fuzz:save` does.
describe('damaged samples give a result or a clear error', () => {
  const samples = loadSamples();

  test('after mutations', () => {
    const outcomes = new Set(Array.from({ length: 400 }, (_, number) => exercise(mutate(samples, number))));
    expect([...outcomes].sort()).toEqual(['read', 'refused', 'searched', 'walked']);
  });

  test('and a cut-off save is always refused', () => {
    const outcomes = new Set();
    for (const { name, bytes } of samples.filter((sample) => !sample.name.endsWith('users.dat'))) {
      for (let length = bytes.length - 1; length >= 0; length -= 197)
        outcomes.add(exercise({ name, bytes: bytes.subarray(0, length) }));
    }
    expect([...outcomes]).toEqual(['refused']);
  });
});
