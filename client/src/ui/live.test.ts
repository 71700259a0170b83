import { expect, test } from 'vitest';
import { Live } from './live.ts';

test('a live value is written as its element arrives, once for each change, and not after the element has gone', () => {
  const written: number[] = [];
  const live = new Live<number, Element>((_, value) => written.push(value));
  const ref = live.show(1);
  live.show(2);
  ref({} as Element);
  for (const value of [2, 3, 3]) expect(live.show(value)).toBe(ref);
  ref(null);
  live.show(4);
  expect(written).toEqual([2, 3]);
});
