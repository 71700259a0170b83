import { hashPlain } from './hash.ts';

/** The four words of an sfc32 generator. It is plain data, so it can live in a match's state. */
export interface Random {
  a: number;
  b: number;
  c: number;
  count: number;
}

const WARM_UP_DRAWS = 12;

/** The whole state comes from the seed, so a long seed cannot be found by searching a 32-bit space. */
export function createRandom(seed: string): Random {
  const word = (salt: number) => hashPlain(seed, salt) | 0;
  const random = { a: word(1), b: word(2), c: word(3), count: word(4) };
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) nextWord(random);
  return random;
}

function nextWord(random: Random): number {
  const word = (random.a + random.b + random.count) | 0;
  random.count = (random.count + 1) | 0;
  random.a = random.b ^ (random.b >>> 9);
  random.b = (random.c + (random.c << 3)) | 0;
  random.c = (((random.c << 21) | (random.c >>> 11)) + word) | 0;
  return word >>> 0;
}

/** A whole number from 0 up to, but not including, `limit`. */
export function randomBelow(random: Random, limit: number): number {
  return Math.floor((nextWord(random) / 0x1_0000_0000) * limit);
}

/** A whole number from `least` to `most`, both included. */
export function randomBetween(random: Random, least: number, most: number): number {
  return least + randomBelow(random, most - least + 1);
}

/** True one time in `odds`. */
export function oneIn(random: Random, odds: number): boolean {
  return randomBelow(random, odds) === 0;
}

export function pick<T>(random: Random, items: readonly T[]): T | undefined {
  return items[randomBelow(random, items.length)];
}

export function shuffle<T>(random: Random, items: T[]): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [items[last], items[other]] = [items[other] as T, items[last] as T];
  }
  return items;
}
