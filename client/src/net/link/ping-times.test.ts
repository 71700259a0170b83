import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PULSE_MS } from '#shared/protocol/party-link.ts';
import { waitAfterPing } from './ping-times.ts';

const SETTLED = 100;
const arrivals = fc.integer({ min: 1000, max: 1e9 });

test('the first pings come quickly', () => {
  expect(waitAfterPing(1, 5000)).toBe(100);
});

test('later pings are a second apart at most, and reach the server well clear of a pulse', () => {
  const property = fc.property(arrivals, (arrivesAt) => {
    const waitMs = waitAfterPing(SETTLED, arrivesAt);
    expect(waitMs).toBeGreaterThan(500);
    expect(waitMs).toBeLessThanOrEqual(1010);
    expect((arrivesAt + waitMs) % PULSE_MS).toBe(30);
    expect(waitAfterPing(SETTLED, arrivesAt + waitMs)).toBe(1000);
  });
  fc.assert(property, { seed: 1 });
});

test("a crowd's pings arrive at two moments of each second", () => {
  const moments = fc
    .sample(arrivals, { seed: 1 })
    .map((arrivesAt) => (arrivesAt + waitAfterPing(SETTLED, arrivesAt)) % 1000);
  expect(new Set(moments).size).toBe(2);
});
