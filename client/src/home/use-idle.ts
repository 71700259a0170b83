import { useEffect, useState } from 'react';

const SIGNS_OF_LIFE = ['keydown', 'pointerdown', 'wheel', 'gamepadconnected'];

/** Whether the visitor has pressed nothing for this long. */
export function useIdle(afterMs: number): boolean {
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const wake = () => {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(setIdle, afterMs, true);
    };
    wake();
    for (const type of SIGNS_OF_LIFE)
      addEventListener(type, wake, { signal: listeners.signal, capture: true, passive: true });
    return () => {
      listeners.abort();
      clearTimeout(timer);
    };
  }, [afterMs]);
  return isIdle;
}
