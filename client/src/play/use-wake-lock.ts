import { useEffect } from 'react';

/** Keeps the screen on, since neither a pad nor watching counts as activity. Browsers allow it only over HTTPS. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = () => held?.then((lock) => lock?.release());
    // The browser drops the lock when the tab is hidden. It may also refuse one, as on a low battery.
    function request(): void {
      release();
      held = document.hidden ? undefined : navigator.wakeLock?.request('screen').catch(() => null);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, []);
}
