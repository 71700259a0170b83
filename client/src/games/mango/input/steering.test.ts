import { expect, test } from 'vitest';
import { createSwipeReader, Steering } from './steering.ts';

const [East, South, West, North] = [0, 1, 2, 3] as const;

test('a player stands still until the first press, and keeps going after it', () => {
  const steering = new Steering();
  expect(steering.update([], [], East)).toBeNull();
  expect(steering.update([East], [East], East)).toBe(East);
  expect(steering.update([], [], East)).toBe(East);
  steering.stop();
  expect(steering.update([], [], East)).toBeNull();
});

test('a tap outlasts its key, and a key that is still held, until the turn is taken', () => {
  const steering = new Steering();
  steering.update([East], [East], East);
  steering.update([North], [East, North], East);
  expect(steering.update([], [East], East)).toBe(North);
  expect(steering.update([], [East], North)).toBe(East);
});

test('a key that is let go just after a turn leaves no wish behind', () => {
  const steering = new Steering();
  steering.update([North], [East, North], East);
  steering.update([], [East], North);
  expect(steering.update([], [], North)).toBe(North);
});

test('a later press replaces a turn that is waiting', () => {
  const steering = new Steering();
  steering.update([North], [], East);
  expect(steering.update([South], [], East)).toBe(South);
});

test('a player who is turned by a whirlpool carries on the new way', () => {
  const steering = new Steering();
  steering.update([East], [], East);
  steering.update([], [], East);
  expect(steering.update([], [], West)).toBe(West);
});

test('a finger swipes again without lifting, and a slow wander is no swipe', () => {
  const read = createSwipeReader();
  expect([read(9, 1, 1000), read(9, 2, 1016), read(2, -20, 1032)]).toEqual([null, East, North]);
  expect([read(-9, 0, 2000), read(-9, 0, 3000)]).toEqual([null, null]);
});
