import { beforeEach, expect, test } from 'vitest';
import { learnKey, nameOfKey, useLayout } from './layout.ts';

const wasd = () => ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(nameOfKey).join('');

beforeEach(() => useLayout.setState({}, true));

test('one press shows that a keyboard is AZERTY, and one more that it no longer is', () => {
  learnKey('KeyQ', 'a');
  expect([wasd(), nameOfKey('KeyQ')]).toEqual(['ZQSD', 'A']);
  learnKey('KeyW', 'w');
  expect(wasd()).toBe('WASD');
});

test('a German keyboard has its own letters and signs', () => {
  learnKey('KeyZ', 'y');
  learnKey('Minus', 'ß');
  learnKey('Semicolon', 'ö');
  expect(['KeyY', 'Minus', 'Semicolon'].map(nameOfKey)).toEqual(['Z', 'ß', 'Ö']);
});

test('Russian letters, dead keys and the row of digits keep their US names', () => {
  learnKey('KeyW', 'ц');
  learnKey('Equal', 'Dead');
  learnKey('Digit1', '&');
  expect(['KeyW', 'Equal', 'Digit1'].map(nameOfKey)).toEqual(['W', '=', '1']);
});
