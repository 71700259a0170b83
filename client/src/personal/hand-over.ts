// What becomes of the items in a browser when one owner follows another.
import { changeItem, itemsOf } from './browser-items.ts';
import { adopted, type Item, needsSending } from './item.ts';

/** The new owner has them at once. Each leaves the old owner only when it is safely stored. */
export async function moveItems(from: string, to: string): Promise<void> {
  await Promise.all(
    itemsOf(from).map(async ([key, item]) => {
      const { isStored } = await changeItem(to, key, (own) => adopted(key, own, item));
      if (isStored) await changeItem(from, key, (left) => (left?.version === item.version ? undefined : left));
    }),
  );
}

async function removeItems(owner: string, keeps: (key: string, item: Item) => boolean): Promise<void> {
  const leaving = itemsOf(owner).filter(([key, item]) => !keeps(key, item));
  await Promise.all(
    leaving.map(([key]) => changeItem(owner, key, (item) => (item && keeps(key, item) ? item : undefined))),
  );
}

/** For an account that has signed out. What the server lacks stays, out of sight, until they sign in here again. */
export function removeSyncedItems(owner: string): Promise<void> {
  return removeItems(owner, needsSending);
}

export function removeAllItems(owner: string): Promise<void> {
  return removeItems(owner, () => false);
}
