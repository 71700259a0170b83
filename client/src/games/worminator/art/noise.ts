/** From 0 up to 1, and always the same for the same whole numbers: art must not change between visits. */
export function hash(x: number, y = 0, salt = 0): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Rolling hills from 0 to 1, with a new height at each whole `x`. They repeat after `period`. */
export function swell(x: number, salt: number, period = 1 << 20): number {
  const cell = Math.floor(x);
  const along = x - cell;
  const eased = along * along * (3 - 2 * along);
  return hash(wrap(cell, period), 0, salt) * (1 - eased) + hash(wrap(cell + 1, period), 0, salt) * eased;
}

/** The item that a number from 0 up to 1 falls on. */
export function among<Item>(items: readonly Item[], share: number): Item {
  return items[Math.min(items.length - 1, Math.floor(share * items.length))] as Item;
}

/** The item at `index`, counting round and round. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[wrap(Math.floor(index), items.length)] as Item;
}

const COUNTS: (readonly number[])[] = [];

/** 0, 1, … up to `count`. The lists are shared, as drawing asks for the same few in every frame. */
export function times(count: number): readonly number[] {
  const length = Math.max(0, Math.floor(count));
  COUNTS[length] ??= Array.from({ length }, (_, index) => index);
  return COUNTS[length];
}
