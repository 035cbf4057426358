import { GemtoolError } from '../../errors.js';
import { NO_COLOR } from '../format/gem.js';
import {
  type Generator,
  generatorGiving,
  peekDraws,
  seedGenerator,
  WORD_BYTES,
  WORD_COUNT,
} from '../format/generator.js';
import type { Save } from '../format/save.js';
import { viewOf } from '../format/scalars.js';

/** Fills the generator's words with one byte, and leaves its index alone. */
export function fillNext({ bytes, next }: Save, byte: number): Uint8Array {
  return patchBytes(bytes, next.offset + WORDS_OFFSET, new Uint8Array(WORD_BYTES).fill(byte));
}

export function seedNext(save: Save, seed: number): Uint8Array {
  return replaceGenerator(save, seedGenerator(seed));
}

/** Makes the next 624 draws one colour. The numbers still vary, so the rolls for bombs and locks do too. */
export function forceNextColor(save: Save, color: number): Uint8Array {
  const draws = peekDraws(seedGenerator(color), WORD_COUNT).map((draw) => (draw >>> 3) * NO_COLOR + color);
  return replaceGenerator(save, generatorGiving(draws));
}

/** Writes bytes over others. It never changes the file's length. */
export function patchBytes(bytes: Uint8Array, offset: number, patch: Uint8Array): Uint8Array {
  if (offset + patch.length > bytes.length) {
    throw new GemtoolError(
      'usage',
      `the patch would end at offset ${offset + patch.length}, but the file has ${bytes.length} bytes`,
      {
        hint: '"gemtool save dump --fields" for the offsets',
      },
    );
  }
  const patched = new Uint8Array(bytes);
  patched.set(patch, offset);
  return patched;
}

// From the generator's start: its i16 length, then its i32 index.
const INDEX_OFFSET = 2;
const WORDS_OFFSET = 6;

function replaceGenerator({ bytes, next }: Save, { index, words }: Generator): Uint8Array {
  const patched = new Uint8Array(bytes);
  const view = viewOf(patched);
  view.setInt32(next.offset + INDEX_OFFSET, index, true);
  words.forEach((word, at) => view.setUint32(next.offset + WORDS_OFFSET + at * 4, word, true));
  return patched;
}
