import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countDue, type StampedInput } from './due-inputs.ts';

const press = (at: number, pressed: number): StampedInput => ({
  at,
  input: { kind: 'controls', held: 0, pressed, aim: 0 },
});

test('late inputs all count at once, and early ones wait', () => {
  expect(countDue([press(1, 1), press(2, 0), press(3, 2), press(11, 4)], 10)).toBe(3);
});

test('a second press of one button waits for the next tick', () => {
  const waiting = [press(1, 1), press(2, 0), press(3, 1)];
  expect(countDue(waiting, 10)).toBe(2);
  expect(countDue(waiting, 11, 2)).toBe(1);
});

test('however late they come, each press of a button gets a tick of its own', () => {
  const presses = fc.array(fc.nat(7), { maxLength: 40 });
  const property = fc.property(presses, (buttons) => {
    const waiting = buttons.map((pressed) => press(0, pressed));
    let ticksPressed = 0;
    for (let first = 0, tick = 0; first < waiting.length; tick++) {
      const count = countDue(waiting, tick, first);
      if (buttons.slice(first, first + count).some((pressed) => pressed & 1)) ticksPressed++;
      first += count;
    }
    expect(ticksPressed).toBe(buttons.filter((pressed) => pressed & 1).length);
  });
  fc.assert(property, { seed: 1 });
});
