import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Run, summarise } from './summary.ts';

const on = (month: number, day: number) => new Date(2027, month, day).getTime();

const RUNS: Run[] = [
  [on(0, 1), 10_000, 20],
  [on(0, 2), 3000],
  [on(0, 30), 20_000, 20],
  [on(0, 31), 30_000, 20],
  [on(2, 1), 4000, 4],
  [on(2, 2)],
  [on(2, 3), 6000, 6],
];

test('a loss and a board given up both count, and both end a streak, which may run across months', () => {
  expect(summarise(RUNS)).toMatchObject({
    played: 7,
    won: 5,
    givenUp: 1,
    streak: 1,
    bestStreak: 3,
    times: { bestMs: 4000, medianMs: 10_000, bbbvPerSecond: 1 },
    months: [
      { startsAt: on(2, 1), played: 3, won: 2, bestStreak: 1, times: { medianMs: 5000 } },
      { startsAt: on(0, 1), played: 4, won: 3, bestStreak: 2, times: { medianMs: 20_000 } },
    ],
  });
});

test('lists that were joined in any order, with boards twice or also as begun, sum up the same', () => {
  const begun = RUNS.map(([startedAt]): Run => [startedAt]);
  const joined = [...RUNS, ...RUNS, ...begun];
  const property = fc.property(fc.shuffledSubarray(joined, { minLength: joined.length }), (runs) => {
    expect(summarise(runs)).toEqual(summarise(RUNS));
  });
  fc.assert(property, { seed: 1 });
});
