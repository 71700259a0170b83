import { expect, test } from 'vitest';
import { createRandom, randomBelow } from '#shared/engine/random.ts';
import { InputLead } from './input-lead.ts';

/** The leads of a minute in which an input leaves every `everyMs` and is as late as `lateMsAt` says. */
function leadsOn(lateMsAt: (sentAt: number) => number, everyMs = 50) {
  const lead = new InputLead();
  return Array.from({ length: 60_000 / everyMs }, (_, index) => {
    const sentAt = index * everyMs;
    const trip = { sentAt, leadMs: lead.msAt(sentAt), lateMs: lateMsAt(sentAt) };
    lead.learn(sentAt, trip.lateMs);
    return trip;
  });
}

test.each([50, 1000])('with a trip every %i ms, a steady line keeps a short lead through a lone stall', (everyMs) => {
  const trips = leadsOn((sentAt) => (sentAt >= 30_000 && sentAt < 30_250 ? 30_250 - sentAt : 0), everyMs);
  expect(Math.max(...trips.filter(({ sentAt }) => sentAt > 5000).map(({ leadMs }) => leadMs))).toBeLessThan(5);
});

test('an uneven line gets a lead that keeps its inputs on time', () => {
  const random = createRandom('jitter');
  const trips = leadsOn(() => randomBelow(random, 100) - 75);
  expect(trips.filter(({ leadMs, lateMs }) => lateMs > leadMs).length / trips.length).toBeLessThan(0.004);
});

test('a line that stalls again and again gets a long lead, and a short one once it has mended', () => {
  const trips = leadsOn((sentAt) => (sentAt < 30_000 ? Math.max(0, 250 - (sentAt % 3000)) : 0));
  expect(trips[590]?.leadMs).toBeGreaterThan(50);
  expect(trips.at(-1)?.leadMs).toBeLessThan(5);
});
