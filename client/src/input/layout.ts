// Games bind keys by their place, which browsers name after a US keyboard. This finds what is printed on the player's.
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

const US_SYMBOLS: Record<string, string> = {
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

/** Keyboards for other scripts have the US letters printed beside their own. */
const LATIN_LABEL = /^[\p{Script=Latin}!-~]$/u;

/** The letters that AZERTY and QWERTZ move. One press of any of them tells the rest. */
const MOVED_LETTERS: readonly Record<string, string>[] = [
  { KeyQ: 'a', KeyA: 'q', KeyW: 'z', KeyZ: 'w', Semicolon: 'm', KeyM: ',' },
  { KeyY: 'z', KeyZ: 'y' },
];

/** By code: the character that a key is known to type. It is kept in this browser, as it belongs to the keyboard. */
export const useLayout = create(persist((): Record<string, string> => ({}), { name: 'tricade-keyboard-layout' }));

/** `KeyW` reads as W, and `ShiftLeft` as Shift Left. */
export function usNameOfKey(code: string): string {
  return US_SYMBOLS[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

/** As it is printed on this player's keyboard, as far as that is known. */
export function nameOfKey(code: string): string {
  const typed = useLayout.getState()[code];
  // The capital of ß is SS, which is on no key.
  return typed?.replace(/[^ß]/, (letter) => letter.toUpperCase()) ?? usNameOfKey(code);
}

/** Takes note that a key, with no modifier held, types a character. */
export function learnKey(code: string, character: string): void {
  const typed = character.toLowerCase();
  const hasLabel = (code.startsWith('Key') || code in US_SYMBOLS) && LATIN_LABEL.test(typed);
  const known = useLayout.getState();
  const expected = known[code] ?? usNameOfKey(code).toLowerCase();
  if (!hasLabel || typed === expected) return;
  // A key that now types something else means another layout, of which nothing is known yet.
  const kept = code in known ? {} : known;
  useLayout.setState({ ...kept, ...MOVED_LETTERS.find((moved) => moved[code] === typed), [code]: typed }, true);
}

/** Only Chromium tells a page the layout, and only over HTTPS. Elsewhere it is learnt as keys are pressed. */
export function followLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (layout) => [...layout].map(([code, character]) => learnKey(code, character)),
    () => {},
  );
  function onKeyDown({ code = '', key = '', shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    if (!(shiftKey || altKey || ctrlKey || metaKey)) learnKey(code, key);
  }
  addEventListener('keydown', onKeyDown, { capture: true });
}
