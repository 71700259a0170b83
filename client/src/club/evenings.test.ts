import { expect, test } from 'vitest';
import { eveningsOf } from './evenings.ts';

test('an evening runs on past midnight, and ends at a long break', () => {
  const times = [
    '2027-01-09T19:00Z',
    '2027-01-09T00:30Z',
    '2027-01-08T22:00Z',
    '2027-01-08T18:00Z',
    '2027-01-01T20:00Z',
  ];
  const evenings = eveningsOf(times.map((endedAt, id) => ({ id, endedAt, cupId: null, round: null, places: [] })));
  expect(evenings.map(({ startedAt, results }) => [startedAt, results.length])).toEqual([
    ['2027-01-09T19:00Z', 1],
    ['2027-01-08T18:00Z', 3],
    ['2027-01-01T20:00Z', 1],
  ]);
});
