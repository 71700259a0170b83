// A level's signs name a control in braces, as in "{jump}", and each player reads it in the words of their own device.
import type { Device } from '../../../input/device.ts';
import { bindingsOf } from '../../../input/keymap.ts';
import { nameOfKey } from '../../../input/layout.ts';
import { KEYMAP } from '../keymap.ts';

function keyOf(actionId: string): string {
  const { keys: [code] = [], title } = bindingsOf(KEYMAP).find(({ id }) => id === actionId) ?? {};
  return code === undefined ? `${title} (no key)` : nameOfKey(code);
}

/** The keyboard's words are made when they are needed, since a player may change keys in mid-level. */
const PROMPTS = new Map<string, [keyboard: () => string, gamepad: string, touch: string]>([
  ['run', [() => `${keyOf('left')} and ${keyOf('right')}`, 'the left stick', 'the stick']],
  ['up', [() => keyOf('up'), 'the stick up', 'the stick up']],
  ['down', [() => keyOf('down'), 'the stick down', 'the stick down']],
  ['jump', [() => keyOf('jump'), 'A', 'Jump']],
  ['fire', [() => keyOf('fire'), 'X', 'Fire']],
  ['aimStill', [() => `hold ${keyOf('look')}, or point and click`, 'use the right stick', 'drag the Fire button']],
  ['weapon', [() => keyOf('next'), 'RB', 'Gun']],
  ['bulletTime', [() => keyOf('bulletTime'), 'LT', 'Slow']],
  ['map', [() => keyOf('automap'), 'Back', 'Map']],
  ['mark', [() => keyOf('mark'), 'L3', 'Mark']],
  ['regroup', [() => keyOf('regroup'), 'B', 'Join']],
]);

/** Braces round any other word are left as they are. */
export function withPrompts(text: string, device: Device): string {
  return text.replace(/\{(\w+)\}/g, (written, name: string) => {
    const [keyboard, gamepad, touch] = PROMPTS.get(name) ?? [() => written, written, written];
    return device === 'keyboard' ? keyboard() : device === 'gamepad' ? gamepad : touch;
  });
}
