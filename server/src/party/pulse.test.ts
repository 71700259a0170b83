import { expect, test } from 'vitest';
import { type PulsedRoom, pulseRooms } from './pulse.ts';

/** What is done to `count` rooms in one pulse, in order. */
function pulse(count: number, faulty = -1): string[] {
  const calls: string[] = [];
  const roomAt = (_: unknown, index: number): PulsedRoom => ({
    step() {
      if (index === faulty) throw new Error('A fault in a game.');
      calls.push(`step ${index}`);
    },
    flush: () => calls.push(`flush ${index}`),
    onUncaughtException: () => calls.push(`fault ${index}`),
  });
  pulseRooms(Array.from({ length: count }, roomAt));
  return calls;
}

test('a room that throws costs the others nothing, and still sends what it has', () => {
  expect(pulse(3, 1)).toEqual(['step 0', 'fault 1', 'step 2', 'flush 0', 'flush 1', 'flush 2']);
});

test('in a full process, each room steps and sends once, and no update waits for more than a group', () => {
  const count = 250;
  const calls = pulse(count);
  expect(new Set(calls).size).toBe(2 * count);
  expect(calls).toHaveLength(2 * count);
  for (let index = 0; index < count; index++) {
    const between = calls.indexOf(`flush ${index}`) - calls.indexOf(`step ${index}`);
    expect(between).toBeGreaterThan(0);
    expect(between).toBeLessThanOrEqual(32);
  }
});
