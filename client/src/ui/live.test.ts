import { expect, test } from 'vitest';
import { createStore } from 'zustand';
import { liveRef } from './live.tsx';

test('a live value is written as its element arrives, once for each change, and not after the element has gone', () => {
  const live = createStore(() => ({ score: 1, clock: 0 }));
  const written: number[] = [];
  const ref = liveRef(
    live,
    ({ score }) => score,
    (list: number[], score) => list.push(score),
  );
  live.setState({ score: 2 });
  const detach = ref(written);
  for (const change of [{ score: 2 }, { score: 3 }, { clock: 1 }]) live.setState(change);
  detach?.();
  live.setState({ score: 4 });
  expect(written).toEqual([2, 3]);
});
