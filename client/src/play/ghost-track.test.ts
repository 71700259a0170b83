import { expect, test } from 'vitest';
import type { Progress } from '../games/contract.ts';
import { type GhostTrack, gapAt } from './ghost-track.ts';

/** A step every ten ticks. */
const trackOf = (way: Progress[]): GhostTrack => ({
  steps: way.map((progress, index) => ({ at: index * 10, progress })),
  lastMet: { from: 0, until: 0 },
});
const place = (x: number, y = 0) => ({ x, y });

test.each([
  { count: 5, now: 4, gap: -16, what: 'is ahead at a count that the ghost leapt over' },
  { count: 1, now: 15, gap: 0, what: 'is level while the ghost has the same count' },
  { count: 1, now: 26, gap: 6, what: 'falls behind once the ghost has gone on' },
  { count: 99, now: 50, gap: 0, what: 'is never behind a ghost that got less far' },
])('a player $what', ({ count, now, gap }) => {
  expect(gapAt(trackOf([0, 1, 8, 9]), count, now)).toBe(gap);
});

test('on a way that doubles back, the gap is to the same leg of it', () => {
  const way = [0, 3, 6, 9, 6, 3, 0];
  const track = trackOf(way.map((x) => place(x)));
  expect(way.map((x, index) => gapAt(track, place(x), index * 20))).toEqual([0, 10, 20, 30, 40, 50, 60]);
});

test("someone who leaves the ghost's way loses time from where they left it", () => {
  const track = trackOf([place(0), place(3), place(6)]);
  expect([gapAt(track, place(3), 5), gapAt(track, place(6, 5), 40)]).toEqual([-5, 30]);
});
