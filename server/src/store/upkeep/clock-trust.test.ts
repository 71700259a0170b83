import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '../periods.ts';
import { type ClockTrust, trustAfterReading } from './clock-trust.ts';

/** The trusted day after readings on these days. */
function trustedAfter(days: number[]): number {
  const unread: ClockTrust = { trustedAt: null, doubtedAt: null };
  const { trustedAt } = days.reduce((trust, day) => trustAfterReading(trust, new Date(day * DAY_MS)), unread);
  return (trustedAt?.getTime() ?? 0) / DAY_MS;
}

const everySixHours = (from: number, days: number) => Array.from({ length: 4 * days + 1 }, (_, n) => from + n / 4);

test('a server that stays on is trusted after its first week', () => {
  expect(trustedAfter(everySixHours(100, 6))).toBe(0);
  expect(trustedAfter(everySixHours(100, 9))).toBe(109);
});

test('a laptop that hosts once a month expires things as of the evening before', () => {
  expect(trustedAfter([100, 130, 160, 190])).toBe(160);
});

test('a clock that is ahead for less than a week is never trusted, whatever came before', () => {
  const gaps = fc.array(fc.double({ min: 0, max: 40, noNaN: true }), { maxLength: 30 });
  fc.assert(
    fc.property(gaps, fc.integer({ min: 9, max: 5000 }), fc.integer({ min: 0, max: 6 }), (gaps, ahead, days) => {
      let today = 100;
      const before = gaps.map((gap) => (today += gap));
      const wrong = everySixHours(today + ahead, days);
      expect(trustedAfter([...before, ...wrong])).toBeLessThanOrEqual(today);
      expect(trustedAfter([...before, ...wrong, ...everySixHours(today + 7, 8)])).toBeCloseTo(today + 15);
    }),
    { seed: 1 },
  );
});
