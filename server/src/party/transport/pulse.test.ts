import { expect, test } from 'vitest';
import { pulseRooms } from './pulse.ts';

/** What one pulse does, in order, to rooms whose steps take these times. Null is a step that throws. */
function pulse(stepsMs: readonly (number | null)[]): string {
  const calls: string[] = [];
  let now = 0;
  const rooms = stepsMs.map((stepMs, index) => ({
    step() {
      if (stepMs === null) throw new Error('A fault in a game.');
      now += stepMs;
      calls.push(`step ${index}`);
    },
    flush: () => calls.push(`flush ${index}`),
    onUncaughtException: () => calls.push(`fault ${index}`),
  }));
  pulseRooms(rooms, () => now);
  return calls.join(', ');
}

test('quick rooms all step before any sends', () => {
  expect(pulse([0.1, 0.1, 0.1])).toBe('step 0, step 1, step 2, flush 0, flush 1, flush 2');
});

test('no update waits for a second slow room', () => {
  expect(pulse([0.1, 15, 15, 0.1, 0.1])).toBe(
    'step 0, step 1, flush 0, flush 1, step 2, flush 2, step 3, step 4, flush 3, flush 4',
  );
});

test('a room that throws costs the others nothing, and still sends what it has', () => {
  expect(pulse([0.1, null, 0.1])).toBe('step 0, fault 1, step 2, flush 0, flush 1, flush 2');
});
