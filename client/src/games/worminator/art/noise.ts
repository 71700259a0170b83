import { wrap } from './lists.ts';
/** From 0 up to 1, and always the same for the same whole numbers: art must not change between visits. */
export function hash(x: number, y = 0, salt = 0): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** Rolling hills from 0 to 1, with a new height at each whole `x`. They repeat after `period`. */
export function swell(x: number, salt: number, period = 1 << 20): number {
  const cell = Math.floor(x);
  const along = x - cell;
  const eased = along * along * (3 - 2 * along);
  return hash(wrap(cell, period), 0, salt) * (1 - eased) + hash(wrap(cell + 1, period), 0, salt) * eased;
}
