// Reads a key press so that the editor's shortcuts work on any keyboard layout.
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { usNameOfKey } from '../input/layout.ts';

export type Press = Pick<KeyboardEvent, 'key' | 'code' | 'getModifierState'>;

const SYMBOL = /^[^\p{L}\s]$/u;
const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;

/** A press as a shortcut may mean it, the likeliest first. */
function readingsOf(press: Press): Press[] {
  const { key, code } = press;
  // A browser that fills in a form sends a press with no key.
  if (!key) return [];
  const getModifierState = (name: string) => press.getModifierState(name);
  // A Russian or Greek keyboard also has the Latin letters printed on it, in their US places.
  if (NON_LATIN_LETTER.test(key)) return [{ key: usNameOfKey(code), code, getModifierState }];
  if (!SYMBOL.test(key)) return [press];
  // Layouts differ in which symbols take Shift, AltGr or Option, so those are no part of a symbol's shortcut.
  const isCommand = (name: string) => ['Control', 'Meta'].includes(name) && !getModifierState('AltGraph');
  return [{ key, code: '', getModifierState: (name) => isCommand(name) && getModifierState(name) }, press];
}

/** `keys` are as tinykeys spells them. */
export function findByPress<Row extends { keys: readonly string[] }>(
  rows: readonly Row[],
  press: Press,
): Row | undefined {
  const matches = (reading: Press, keys: string) =>
    parseKeybinding(keys).every((binding) => matchKeyBindingPress(reading as KeyboardEvent, binding));
  return readingsOf(press).flatMap((reading) =>
    rows.filter(({ keys }) => keys.some((each) => matches(reading, each))),
  )[0];
}
