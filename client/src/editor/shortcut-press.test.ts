import { expect, test } from 'vitest';
import { findByPress } from './shortcut-press.ts';

const ROWS = ['Control+Z', 'B', 'Shift+T', '[', '+', '-', '?', 'Digit5', 'Shift+Digit1'].map((keys) => ({
  keys: [keys],
}));

test.each([
  ['Russian', 'я', 'KeyZ', 'Control', 'Control+Z'],
  ['Russian', 'и', 'KeyB', '', 'B'],
  ['Russian', 'Е', 'KeyT', 'Shift', 'Shift+T'],
  ['Russian', 'х', 'BracketLeft', '', '['],
  ['German', 'z', 'KeyY', 'Control', 'Control+Z'],
  ['German', 'y', 'KeyZ', 'Control', undefined],
  ['German', '+', 'BracketRight', '', '+'],
  ['German', '-', 'Slash', '', '-'],
  ['AZERTY', '[', 'Digit5', 'AltGraph Control Alt', '['],
  ['AZERTY', '(', 'Digit5', '', 'Digit5'],
  ['US', '+', 'Equal', 'Shift', '+'],
  ['US', '!', 'Digit1', 'Shift', 'Shift+Digit1'],
  ['US', '-', 'Minus', 'Control', undefined],
])('on a %s layout, %s on %s with [%s] is %s', (_, key, code, modifiers, shortcut) => {
  const getModifierState = (name: string) => modifiers.split(' ').includes(name);
  expect(findByPress(ROWS, { key, code, getModifierState })?.keys[0]).toBe(shortcut);
});
