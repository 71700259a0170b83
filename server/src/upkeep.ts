import type { Log } from './log.ts';
import { HOUR_MS } from './store/periods.ts';
import type { Store } from './store/store.ts';

/** Soon enough for a laptop that hosts one evening at a time. */
const FIRST_AFTER_MS = HOUR_MS / 6;
const EVERY_MS = 6 * HOUR_MS;

/** Returns what stops it. */
export function scheduleUpkeep(store: Store, log: Log): () => void {
  let timer = setTimeout(tidy, FIRST_AFTER_MS);
  function tidy(): void {
    timer = setTimeout(tidy, EVERY_MS);
    store.tidy().catch((error) => log.warn({ err: error }, 'Upkeep of the database failed, and will be tried again'));
  }
  return () => clearTimeout(timer);
}
