import { expect, test } from 'vitest';
import { EventSieve } from './event-sieve.ts';

test('an event that each rollback emits again is let through once', () => {
  const sieve = new EventSieve([0]);
  const shown = [];
  for (let localMs = 3500; localMs < 5000; localMs += 50) {
    sieve.add({ type: 'box', key: 7 });
    sieve.add({ type: 'shot', key: 7 });
    shown.push(...sieve.take(localMs, 0).events);
  }
  expect(shown.map(({ type }) => type)).toEqual(['box', 'shot']);
});

test('a hidden tab does not save up all that it missed', () => {
  const sieve = new EventSieve([0]);
  for (let key = 0; key < 10_000; key++) sieve.add({ type: 'shot', key });
  expect(sieve.take(0, 0).events.length).toBeLessThanOrEqual(200);
});
