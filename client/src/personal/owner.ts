// Keeps the browser's items with whoever is signed in, so that the next player on a shared browser gets none of them.
import { useEffect } from 'react';
import { mutate } from 'swr';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Me, Player } from '#shared/protocol/api.ts';
import { getApi, useApi } from '../api/api.ts';
import {
  changeItem,
  findItem,
  itemsOf,
  keepChangesOnLeaving,
  listenToOtherTabs,
  readAllItems,
  useBrowserItems,
} from './browser-items.ts';
import { moveItems, removeAllItems, removeSyncedItems } from './hand-over.ts';
import { importOldStorage } from './import-old-storage.ts';
import { edited, staysOnDevice, VISITOR } from './item.ts';
import { syncNow, useSyncState } from './sync.ts';

/** Two owners that stand for the browser itself: one holds the last owner's id, and one each player who was here. */
const BROWSER = 'browser';
const PLAYERS = 'players';
const LAST_OWNER = 'lastOwner';

/** False until the server has said who is signed in, or has failed to. Till then the last owner is only a guess. */
const useIsOwnerKnown = create(() => false);
let opened = Promise.resolve();

function note(owner: string, key: string, text: string): void {
  if (findItem(owner, key)?.text !== text) changeItem(owner, key, (item) => edited(item, text, Date.now()));
}

function playersSeenHere(state = useBrowserItems.getState()): Player[] {
  return itemsOf(PLAYERS, state).map(([, { text }]) => JSON.parse(text as string));
}

async function follow(player: Player | null): Promise<void> {
  await opened;
  const owner = player?.id ?? VISITOR;
  const adoption = player && moveItems(VISITOR, owner);
  useBrowserItems.setState({ owner });
  note(BROWSER, LAST_OWNER, owner);
  if (player) note(PLAYERS, owner, JSON.stringify({ id: owner, name: player.name, isGuest: player.isGuest }));
  useIsOwnerKnown.setState(true, true);
  await adoption;
  // A guest cannot sign in again, so the copy here may be the only one that they can still reach.
  for (const { id, isGuest } of playersSeenHere().filter(({ id }) => id !== owner)) {
    if (!isGuest) await removeSyncedItems(id);
    if (itemsOf(id).length === 0) await changeItem(PLAYERS, id, () => undefined);
  }
  await syncNow();
}

/** Tabs share their cookie, so a sign-in or a sign-out in one of them holds for all. */
function followOtherTabs(): void {
  let lastOwner = findItem(BROWSER, LAST_OWNER)?.text;
  useBrowserItems.subscribe(async ({ owner }) => {
    const noted = findItem(BROWSER, LAST_OWNER)?.text;
    if (!noted || noted === lastOwner) return;
    lastOwner = noted;
    if (noted === owner) return;
    useBrowserItems.setState({ owner: noted });
    const me = await getApi<Me>('me').catch(() => null);
    if (me) await Promise.all([mutate('me', me, { revalidate: false }), follow(me.player)]);
  });
}

/** Call it once, as the page starts. */
export function openPersonalItems(): void {
  listenToOtherTabs();
  keepChangesOnLeaving();
  opened = readAllItems().then(() => {
    useBrowserItems.setState({ owner: findItem(BROWSER, LAST_OWNER)?.text ?? VISITOR });
    followOtherTabs();
    return importOldStorage();
  });
  const catchUp = () => opened.then(readAllItems).then(syncNow);
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('focus', catchUp);
  addEventListener('online', catchUp);
}

/** For the root of the page. */
export function useItemsOfPlayer(): void {
  const { data, error } = useApi<Me>('me');
  const hasFailed = error !== undefined;
  useEffect(() => {
    if (data) follow(data.player);
    else if (hasFailed) opened.then(syncNow).then(() => useIsOwnerKnown.setState(true, true));
  }, [data, hasFailed]);
}

/** `inBrowser` once the items that are shown are surely this player's, and `complete` once the server's are in too. */
export function useItemsLoaded(): 'no' | 'inBrowser' | 'complete' {
  const isOwnerKnown = useIsOwnerKnown();
  const owner = useBrowserItems((state) => state.owner);
  const hasAsked = useSyncState(({ askedFor }) => askedFor === owner);
  if (!isOwnerKnown) return 'no';
  return hasAsked || owner === VISITOR ? 'complete' : 'inBrowser';
}

/** A guest whose items are still here, though the browser has lost their cookie or was signed in as somebody else. */
export function useFormerGuest(): Player | undefined {
  const hasItems = (id: string) => itemsOf(id).some(([key, { text }]) => text !== null && !staysOnDevice(key));
  return useBrowserItems(
    useShallow((state) =>
      playersSeenHere(state).find(({ id, isGuest }) => isGuest && id !== state.owner && hasItems(id)),
    ),
  );
}

export async function takeOverItems(guestId: string): Promise<void> {
  await moveItems(guestId, useBrowserItems.getState().owner);
  await syncNow();
}

/** For a player who has deleted everything. */
export function eraseOwnItems(): Promise<void> {
  return removeAllItems(useBrowserItems.getState().owner);
}
