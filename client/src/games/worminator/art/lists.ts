import { toInteger } from '#shared/engine/fixed.ts';

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** The item that a number from 0 up to 1 falls on. */
export function among<Item>(items: readonly Item[], share: number): Item {
  return items[Math.min(items.length - 1, toInteger(share * items.length))] as Item;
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
