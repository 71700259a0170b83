import type { KeyAction, KeyCardRow } from './keymap.ts';
import { nameOfKey } from './layout.ts';

const DIGIT_ROW = '1234567890';
/** A shorter run of digits is clearer in full. */
const SHORTEST_RANGE = 5;
const NO_KEY = 'no key';

/** One cap for the keys of several actions, such as the four ways to walk. */
function capOf(codes: readonly string[]): string {
  if (codes.join() === 'ArrowUp,ArrowLeft,ArrowDown,ArrowRight') return 'Arrows';
  const names = codes.map(nameOfKey);
  const isRange = names.length >= SHORTEST_RANGE && DIGIT_ROW.includes(names.join(''));
  return isRange ? `${names[0]}-${names.at(-1)}` : names.join(' ');
}

/** Both Shift keys are one cap. */
function joinSides(caps: string[]): string[] {
  const pair = /^(\w+) Left,\1 Right$/.exec(caps.toSorted().join());
  return pair ? [pair[1] as string] : caps;
}

/** The caps for a row of the controls card, with this player's keys. */
export function capsOf({ keys }: KeyCardRow, bindings: readonly KeyAction[]): string[] {
  return keys.flatMap((hint) => {
    if (typeof hint === 'string') return hint;
    const bound = hint.actions.map((id) => bindings.find((action) => action.id === id)?.keys ?? []);
    const first = bound.map(([code = NO_KEY]) => code);
    const second = bound.flatMap((codes) => codes.slice(1, 2));
    const showsSecond = !hint.isFirstKeyOnly && second.length === bound.length;
    return joinSides((showsSecond ? [first, second] : [first]).map(capOf));
  });
}
