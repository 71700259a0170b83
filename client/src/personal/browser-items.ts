// The browser's copy of its players' items. IndexedDB holds it, and each tab has it in memory too, to read at once.
// A change is a function of one item, which runs in a transaction, so no tab ever writes back an old copy of anything.
import { createStore as createDatabase, entries, get, promisifyRequest } from 'idb-keyval';
import { create } from 'zustand';
import { type Item, VISITOR } from './item.ts';
import { leaveUnwritten, takeUpUnwritten } from './unwritten.ts';

const DATABASE = createDatabase('tricade-items', 'items');

interface BrowserItems {
  /** Whose items this tab shows: a player's id, or `VISITOR`. */
  owner: string;
  /** Everybody's, by address. */
  items: ReadonlyMap<string, Item>;
  /** By address: how many changes are on their way to the database. */
  writing: Readonly<Record<string, number>>;
  /** By address: whether the database refused the last change, so that only this tab has it. */
  isUnstored: Readonly<Record<string, boolean>>;
}

export const useBrowserItems = create<BrowserItems>(() => ({
  owner: VISITOR,
  items: new Map(),
  writing: {},
  isUnstored: {},
}));

let otherTabs: BroadcastChannel | undefined;

export function addressOf(owner: string, key: string): string {
  return `${owner} ${key}`;
}

export function findItem(owner: string, key: string): Item | undefined {
  return useBrowserItems.getState().items.get(addressOf(owner, key));
}

/** By key. */
export function itemsOf(owner: string, { items } = useBrowserItems.getState()): [string, Item][] {
  const start = addressOf(owner, '');
  return [...items].flatMap(([address, item]) =>
    address.startsWith(start) ? [[address.slice(start.length), item]] : [],
  );
}

function replacing(items: ReadonlyMap<string, Item>, address: string, item: Item | undefined) {
  const changed = new Map(items);
  if (item) changed.set(address, item);
  else changed.delete(address);
  return changed;
}

function isAheadOfDatabase(address: string): boolean {
  const { writing, isUnstored } = useBrowserItems.getState();
  return Boolean(writing[address] || isUnstored[address]);
}

type Change = (item: Item | undefined) => Item | undefined;

async function changeInDatabase(address: string, change: Change): Promise<Item | undefined> {
  return DATABASE('readwrite', async (store) => {
    const item = change(await promisifyRequest(store.get(address)));
    if (item) store.put(item, address);
    else store.delete(address);
    await promisifyRequest(store.transaction);
    return item;
  });
}

/**
 * Shows the change at once, and then makes it again on what the database has, which another tab may have changed.
 * So `change` runs twice. Never rejects: a browser that stores nothing can still play, and still sync.
 */
export async function changeItem(owner: string, key: string, change: Change) {
  const address = addressOf(owner, key);
  const before = useBrowserItems.getState();
  const shown = change(before.items.get(address));
  useBrowserItems.setState({
    items: replacing(before.items, address, shown),
    writing: { ...before.writing, [address]: (before.writing[address] ?? 0) + 1 },
  });
  const outcome = await changeInDatabase(address, before.isUnstored[address] ? () => shown : change).then(
    (item) => ({ item, isStored: true }),
    () => ({ item: shown, isStored: false }),
  );
  useBrowserItems.setState(({ items, writing, isUnstored }) => ({
    items: writing[address] === 1 ? replacing(items, address, outcome.item) : items,
    writing: { ...writing, [address]: (writing[address] ?? 1) - 1 },
    isUnstored: { ...isUnstored, [address]: !outcome.isStored },
  }));
  if (outcome.isStored) otherTabs?.postMessage(address);
  return outcome;
}

async function readOne(address: string): Promise<void> {
  const item = await get<Item>(address, DATABASE);
  if (!isAheadOfDatabase(address))
    useBrowserItems.setState(({ items }) => ({ items: replacing(items, address, item) }));
}

/** A tab that the browser has frozen misses its messages, so this is also for one that comes back into view. */
export async function readAllItems(): Promise<void> {
  await takeUpUnwritten((address, left) =>
    changeInDatabase(address, (item) => (item && item.version >= left.version ? item : left)),
  ).catch(() => {
    // A browser may forbid localStorage and still allow the database.
  });
  try {
    const stored = await entries<string, Item>(DATABASE);
    const kept = stored.filter(([address]) => !isAheadOfDatabase(address));
    const ahead = [...useBrowserItems.getState().items].filter(([address]) => isAheadOfDatabase(address));
    useBrowserItems.setState({ items: new Map([...kept, ...ahead]) });
  } catch {
    // The browser forbids storage. Each change then finds that out, and the screen says so.
  }
}

export function keepChangesOnLeaving(): void {
  addEventListener('pagehide', () => {
    leaveUnwritten([...useBrowserItems.getState().items].filter(([address]) => isAheadOfDatabase(address)));
  });
}

export function listenToOtherTabs(): void {
  otherTabs = new BroadcastChannel('tricade-items');
  otherTabs.onmessage = ({ data }: MessageEvent<string>) => readOne(data);
}
