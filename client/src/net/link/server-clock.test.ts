import { expect, test } from 'vitest';
import { ServerClock } from './server-clock.ts';

const SERVER_AHEAD_MS = 5000;

function ping(clock: ServerClock, sentAt: number, eachWayMs: number): void {
  clock.learn(sentAt, sentAt + SERVER_AHEAD_MS + eachWayMs, sentAt + 2 * eachWayMs);
}

test('a stall does not move the clock', () => {
  const clock = new ServerClock();
  for (const [second, eachWayMs] of [75, 75, 75, 75, 75, 575, 75].entries()) ping(clock, second * 1000, eachWayMs);
  expect(clock.arrivalAt(8000)).toBe(8000 + SERVER_AHEAD_MS + 75);
  expect(clock.roundTripMs).toBe(150);
});

test('a line that turns faster is taken up without time running backwards', () => {
  const clock = new ServerClock();
  ping(clock, 0, 200);
  const readings = [clock.arrivalAt(0)];
  for (let count = 0; count < 12; count++) ping(clock, 0, 20);
  for (let now = 10; now <= 5000; now += 10) readings.push(clock.arrivalAt(now));
  expect(readings).toEqual(readings.toSorted((a, b) => a - b));
  expect(readings.at(-1)).toBeCloseTo(5000 + SERVER_AHEAD_MS + 20);
});
