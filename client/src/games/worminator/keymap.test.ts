import { expect, test } from 'vitest';
import { Button } from '#shared/games/worminator/controls.ts';
import { KEYS_PER_ACTION, type KeyChoices } from '../../input/keymap.ts';
import { KEYMAP, Local, RULES_BUTTONS } from './keymap.ts';

const keysUnder = (preset: KeyChoices) => KEYMAP.actions.map(({ id, keys = [] }) => preset[id] ?? keys);

test('the defaults keep clear of Ctrl, Alt and the F keys', () => {
  expect(
    keysUnder({})
      .flat()
      .filter((key) => /^(Control|Alt|Meta|F\d)/.test(key)),
  ).toEqual([]);
});

test.each([{ title: 'The defaults', keys: {} }, ...KEYMAP.presets])(
  '$title: each action has keys that no other has',
  ({ keys }) => {
    const all = keysUnder(keys).flat();
    expect(new Set(all).size).toBe(all.length);
    expect(keysUnder(keys).every(({ length }) => length >= 1 && length <= KEYS_PER_ACTION)).toBe(true);
  },
);

test("every button of the rules can be pressed, and none of the page's own reaches them", () => {
  const bits = KEYMAP.actions.map(({ bit }) => bit);
  expect(bits).toEqual(expect.arrayContaining(Object.values(Button)));
  expect(bits.filter((bit) => (bit & RULES_BUTTONS) === 0)).toEqual(Object.values(Local));
});
