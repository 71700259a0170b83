import { expect, test } from 'vitest';
import { createRandom, randomBelow } from '#shared/engine/random.ts';
import { InputLead } from './input-lead.ts';

/** The leads of a minute in which an input leaves every 50 ms and is as late as `lateMsAt` says. */
function leadsOn(lateMsAt: (sentAt: number) => number) {
  const lead = new InputLead();
  return Array.from({ length: 1200 }, (_, index) => {
    const sentAt = index * 50;
    const trip = { sentAt, leadMs: lead.msAt(sentAt), lateMs: lateMsAt(sentAt) };
    lead.learn(sentAt, trip.lateMs);
    return trip;
  });
}

test('a steady line gets a short lead, and a lone stall does not lengthen it', () => {
  const trips = leadsOn((sentAt) => (sentAt >= 30_000 && sentAt < 30_250 ? 30_250 - sentAt : 0));
  expect(Math.max(...trips.filter(({ sentAt }) => sentAt > 2000).map(({ leadMs }) => leadMs))).toBeLessThan(5);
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
