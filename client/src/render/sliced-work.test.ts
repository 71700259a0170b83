import { expect, test } from 'vitest';
import { type SlicedWork, workUntil } from './sliced-work.ts';

function* countTo(last: number): SlicedWork<number> {
  for (let count = 0; count < last; count++) yield;
  return last;
}

test('work that has time runs to its outcome', () => {
  expect(workUntil(countTo(1000), Number.POSITIVE_INFINITY)).toEqual({ outcome: 1000 });
});

test('work that has no time still takes a step in each frame', () => {
  const work = countTo(2);
  expect([0, 0, 0].map((deadlineMs) => workUntil(work, deadlineMs))).toEqual([null, null, { outcome: 2 }]);
});
