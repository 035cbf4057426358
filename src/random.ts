/** A seeded source of random numbers. It is plain data, so a game can be copied. */
export interface Random {
  state: number;
}

export function createRandom(seed: number): Random {
  return { state: scramble(seed) };
}

/** A whole number from 0 up to, but not including, `limit`. */
export function randomBelow(random: Random, limit: number): number {
  random.state = (random.state + GOLDEN_STEP) | 0;
  return Math.floor(((scramble(random.state) >>> 0) / 2 ** 32) * limit);
}

export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)];
}

/** 2³² over the golden ratio: an odd step, so the state visits every value. */
const GOLDEN_STEP = 0x9e3779b9;

/** MurmurHash3's finalizer. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
