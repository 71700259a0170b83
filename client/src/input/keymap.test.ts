import { afterEach, expect, test } from 'vitest';
import { KEYMAP as MANGO } from '../games/mango/preferences.ts';
import { KEYMAP as MINEFIELD } from '../games/minefield/preferences.ts';
import { KEYMAP as WORMINATOR } from '../games/worminator/keymap.ts';
import { capsOf } from './key-card.ts';
import { bindingsOf, bindKey, chooseKeys, findClash, type Keymap } from './keymap.ts';

const KEYMAPS = [MANGO, MINEFIELD, WORMINATOR];
afterEach(() => {
  for (const keymap of KEYMAPS) chooseKeys(keymap, {});
});

const cardOf = (keymap: Keymap) =>
  Object.fromEntries(keymap.card.map((row) => [row.does, capsOf(row, bindingsOf(keymap))]));
const keysOf = (id: string) => bindingsOf(MINEFIELD).find((action) => action.id === id)?.keys;

test.each(KEYMAPS)('the card of $game names only actions that have keys', (keymap) => {
  expect(JSON.stringify(cardOf(keymap))).not.toContain('no key');
});

test("the card shows the defaults, a preset's keys and the player's own", () => {
  expect(cardOf(WORMINATOR)).toMatchObject({
    'Run, aim, duck, enter': ['Arrows', 'W A S D'],
    'Change weapon': ['Q E', '2-0'],
    'Bullet time': ['Shift'],
  });
  chooseKeys(WORMINATOR, WORMINATOR.presets[0]?.keys ?? {});
  bindKey(WORMINATOR, { actionId: 'bulletTime', slot: 0 }, 'KeyK');
  bindKey(WORMINATOR, { actionId: 'automap', slot: 0 }, null);
  expect(cardOf(WORMINATOR)).toMatchObject({
    'Run, aim, duck, enter': ['Arrows'],
    'Jump; with Down, drop': ['Control'],
    'Bullet time': ['K', 'Shift Right'],
    Map: ['no key'],
  });
});

test('a key that is in use is a clash, and taking it gives the other action the key that it replaces', () => {
  const firstOfOpen = { actionId: 'open', slot: 0 };
  expect(findClash(MINEFIELD, firstOfOpen, 'KeyK')).toBeNull();
  expect(findClash(MINEFIELD, firstOfOpen, 'Enter')).toBeNull();
  expect(findClash(MINEFIELD, firstOfOpen, 'KeyF')).toEqual({ title: 'Flag', keysAfter: ['Space'] });
  bindKey(MINEFIELD, firstOfOpen, 'KeyF');
  expect([keysOf('open'), keysOf('flag')]).toEqual([['KeyF', 'Enter'], ['Space']]);
});

test('a clash says when the other action would be left with no key', () => {
  bindKey(MINEFIELD, { actionId: 'open', slot: 1 }, null);
  expect(findClash(MINEFIELD, { actionId: 'open', slot: 1 }, 'KeyF')).toEqual({ title: 'Flag', keysAfter: [] });
});
