import { afterEach, expect, test } from 'vitest';
import { builtInLevel, TUTORIAL_ID } from '#shared/games/worminator/levels/catalogue.ts';
import { bindKey, chooseKeys } from '../../../input/keymap.ts';
import { KEYMAP } from '../keymap.ts';
import { withPrompts } from './prompts.ts';

const DEVICES = ['keyboard', 'gamepad', 'touch'] as const;

afterEach(() => chooseKeys(KEYMAP, {}));

test("a sign names the control on the reader's device, and their own choice of key", () => {
  expect(DEVICES.map((device) => withPrompts('Press {jump}.', device))).toEqual([
    'Press Space.',
    'Press A.',
    'Press Jump.',
  ]);
  bindKey(KEYMAP, { actionId: 'jump', slot: 0 }, 'KeyK');
  expect(withPrompts('Press {jump}.', 'keyboard')).toBe('Press K.');
});

test('other braces are left alone', () => {
  expect(withPrompts('{constructor} {} {jump', 'keyboard')).toBe('{constructor} {} {jump');
});

test.each(DEVICES)('every control that the tutorial names has words for a %s', (device) => {
  const signs = builtInLevel(TUTORIAL_ID).objects.flatMap(({ text }) => text ?? []);
  expect(signs.join()).toMatch(/\{aimStill\}/);
  expect(withPrompts(signs.join(), device)).not.toMatch(/[{}]|undefined|no key/);
});
