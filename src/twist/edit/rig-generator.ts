import { NO_COLOR } from '../format/gem.js';
import {
  type Generator,
  generatorGiving,
  peekDraws,
  seedGenerator,
  WORD_COUNT,
  writeWords,
} from '../format/generator.js';
import { withValues } from '../format/make-save.js';
import type { Save } from '../format/save.js';

/** Fills the generator's words with one byte, and leaves its index alone. */
export function fillNext(save: Save, byte: number): Save {
  return withGenerator(save, { ...save.next, words: new Uint32Array(WORD_COUNT).fill(byte * 0x01010101) });
}

export function seedNext(save: Save, seed: number): Save {
  return withGenerator(save, seedGenerator(seed));
}

/** Makes the next 624 draws one colour. The numbers still vary, so the rolls for bombs and locks do too. */
export function setNextColor(save: Save, color: number): Save {
  const draws = peekDraws(seedGenerator(color), WORD_COUNT).map((draw) => (draw >>> 3) * NO_COLOR + color);
  return withGenerator(save, generatorGiving(draws));
}

function withGenerator(save: Save, { index, words }: Generator): Save {
  return withValues(
    save,
    new Map(Object.entries({ 'generator.index': index, 'generator.words': writeWords(words) })),
  );
}
