// The results give their main button the focus, while the player may still be tapping the keys that they played with.
import { type MouseEvent, useLayoutEffect, useRef } from 'react';
import { useDevice } from '../input/device.ts';

/** A key presses nothing until the results have been up, and the key has been left alone, for this long. */
const REST_MS = 1000;
/** Enter is seldom used in play, so it is held back only if it was pressed this shortly before the results. */
const RECENT_MS = 3000;

let enterPressedAt = Number.NEGATIVE_INFINITY;
addEventListener('keydown', ({ key, timeStamp }) => {
  if (key === 'Enter') enterPressedAt = timeStamp;
});

/** Gives an `onClickCapture` for buttons that appear as a match ends. It swallows presses that were meant for the game. */
export function useStrayPressGuard(): (event: MouseEvent) => void {
  /** By key, or `gamepad`: until when its presses are stray. */
  const strayUntil = useRef(new Map<string, number>());
  const lastKey = useRef('');

  // It is armed in the same moment as the button gets the focus, since a slow page may hear a key before its effects.
  useLayoutEffect(() => {
    const now = performance.now();
    const guarded = [' ', 'gamepad', ...(now - enterPressedAt < RECENT_MS ? ['Enter'] : [])];
    const until = new Map(guarded.map((source) => [source, now + REST_MS]));
    strayUntil.current = until;
    function onKey({ key, timeStamp }: KeyboardEvent): void {
      lastKey.current = key;
      if (timeStamp < (until.get(key) ?? 0)) until.set(key, timeStamp + REST_MS);
    }
    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    addEventListener('keydown', onKey, options);
    addEventListener('keyup', onKey, options);
    return () => listeners.abort();
  }, []);

  return (event) => {
    const isByPointer = event.detail > 0;
    const source = useDevice.getState() === 'gamepad' ? 'gamepad' : lastKey.current;
    if (isByPointer || event.timeStamp >= (strayUntil.current.get(source) ?? 0)) return;
    strayUntil.current.set(source, event.timeStamp + REST_MS);
    event.preventDefault();
    event.stopPropagation();
  };
}
