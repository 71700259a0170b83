// A page that is closed or left aborts its IndexedDB transactions, which would lose a change made a moment before. So
// such changes are left in localStorage, which writes at once, and the next page to start stores them.
import type { Item } from './item.ts';

const PREFIX = 'tricade.unwritten ';

/** The items are by address. */
export function leaveUnwritten(items: Iterable<[string, Item]>): void {
  try {
    for (const [address, item] of items) localStorage.setItem(PREFIX + address, JSON.stringify(item));
  } catch {
    // The browser forbids storage or has no room, and a page that is going can do no more.
  }
}

/** Hands each one to `store`, and forgets it once that has succeeded. */
export async function takeUpUnwritten(store: (address: string, item: Item) => Promise<unknown>): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  await Promise.allSettled(
    keys.map(async (key) => {
      const item: Item | null = JSON.parse(localStorage.getItem(key) ?? 'null');
      if (item) await store(key.slice(PREFIX.length), item);
      localStorage.removeItem(key);
    }),
  );
}
