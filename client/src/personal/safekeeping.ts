import { addressOf, useBrowserItems } from './browser-items.ts';
import { type CollectionName, needsSending } from './item.ts';
import { useSyncState } from './sync.ts';

/** The safest place that an item's latest change has reached. With `nowhere`, closing the tab would lose it. */
export type KeptIn = 'arcade' | 'browser' | 'saving' | 'nowhere';

/** `refusal` is the server's reason, if it will not keep the item. */
export function useSafekeeping(collection: CollectionName, id: string): { keptIn: KeptIn; refusal?: string } {
  const key = `${collection}:${id}`;
  const keptIn = useBrowserItems(({ owner, items, writing, isUnstored }): KeptIn => {
    const address = addressOf(owner, key);
    const item = items.get(address);
    if (item && !needsSending(key, item)) return 'arcade';
    if (writing[address]) return 'saving';
    return isUnstored[address] ? 'nowhere' : 'browser';
  });
  return { keptIn, refusal: useSyncState(({ refusals }) => refusals[key]) };
}

/** Whether this player had the item and deleted it, as opposed to never having had it. */
export function useIsDeleted(collection: CollectionName, id: string): boolean {
  return useBrowserItems(({ owner, items }) => items.get(addressOf(owner, `${collection}:${id}`))?.text === null);
}
