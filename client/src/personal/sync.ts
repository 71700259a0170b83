// Keeps the browser's copy of a player's items and the server's alike: first takes in what is new there, and then
// sends what is new here. Each write names the version that it replaces, so any tab may sync at any time.
import { mutate } from 'swr';
import { create } from 'zustand';
import { MAX_ITEM_BYTES } from '#shared/protocol/limits.ts';
import type { ItemList } from '#shared/protocol/personal-items.ts';
import { ApiError, fetchApi, getApi } from '../api/api.ts';
import { changeItem, findItem, itemsOf, useBrowserItems } from './browser-items.ts';
import { moveItems } from './hand-over.ts';
import { aboutToSend, acknowledged, edited, merged, needsSending, type Version, VISITOR } from './item.ts';

/** Changes are gathered for this long, so that a dragged slider or a run of brush strokes is sent once. */
const GATHER_MS = 3000;
const RETRY_MS = 15_000;
const Status = { NotSignedIn: 401, ChangedMeanwhile: 412, TooMany: 429 } as const;

interface SyncState {
  /** The owner whose items the server has been asked for, whether or not it answered. */
  askedFor: string | null;
  /** By key: why the server will not keep an item. */
  refusals: Readonly<Record<string, string>>;
}

export const useSyncState = create<SyncState>(() => ({ askedFor: null, refusals: {} }));

const itemsPath = (owner: string) => `players/${owner}/items`;

async function download(owner: string, key: string): Promise<Version> {
  const response = await fetchApi(`${itemsPath(owner)}/${key}`);
  return { version: Number(response.headers.get('item-version')), text: await response.text() };
}

async function takeIn(owner: string, key: string, theirs: Version): Promise<void> {
  // The copy is stored first, so that closing the tab in between cannot lose that side of the conflict.
  const { copy } = merged(key, findItem(owner, key), theirs);
  if (copy) await changeItem(owner, copy.key, (item) => item ?? edited(item, copy.text, theirs.version));
  await changeItem(owner, key, (mine) => merged(key, mine, theirs).item);
}

async function pull(owner: string): Promise<void> {
  const { items, mergedGuests } = await getApi<ItemList>(itemsPath(owner));
  for (const guest of mergedGuests) await moveItems(guest, owner);
  const listed = new Set(items.map(({ key }) => key));
  const news = items.filter(({ key, version }) => findItem(owner, key)?.syncedVersion !== version);
  // What the server once had and now lacks, as after a restore, is sent again.
  const lost = itemsOf(owner).filter(([key, { syncedVersion, text }]) => syncedVersion && text && !listed.has(key));
  await Promise.all([
    ...lost.map(([key]) => changeItem(owner, key, (item) => item && { ...item, syncedVersion: 0 })),
    ...news.map(async ({ key, version, text }) =>
      takeIn(owner, key, text === undefined ? await download(owner, key) : { version, text }),
    ),
  ]);
}

async function send(owner: string, key: string): Promise<void> {
  const { item } = await changeItem(owner, key, (stored) => stored && aboutToSend(stored));
  if (!item || !needsSending(key, item)) return;
  const path = `${itemsPath(owner)}/${key}?version=${item.version}&replaces=${item.syncedVersion}`;
  if (item.text === null) {
    await fetchApi(path, { method: 'DELETE' });
  } else {
    const body = new Blob([item.text], { type: 'application/octet-stream' });
    if (body.size > MAX_ITEM_BYTES) throw new ApiError(413, 'It is too large for the arcade to keep.');
    await fetchApi(path, { method: 'PUT', body });
  }
  await changeItem(owner, key, (stored) => stored && acknowledged(stored, item.version));
}

/** Whether the server objects to this item alone, so that the others can still be sent. */
function isAboutItem({ status }: ApiError): boolean {
  return status >= 400 && status < 500 && status !== Status.NotSignedIn && status !== Status.TooMany;
}

async function push(owner: string): Promise<void> {
  // Deletions go first, since they make room.
  const waiting = itemsOf(owner)
    .filter(([key, item]) => needsSending(key, item))
    .sort(([, one], [, other]) => (one.text?.length ?? 0) - (other.text?.length ?? 0));
  const refusals: Record<string, string> = {};
  for (const [key] of waiting) {
    await send(owner, key).catch((error: ApiError) => {
      if (!isAboutItem(error)) throw error;
      if (error.status === Status.ChangedMeanwhile) syncSoon();
      else refusals[key] = error.message;
    });
  }
  useSyncState.setState({ refusals });
}

async function sync(): Promise<void> {
  const { owner } = useBrowserItems.getState();
  try {
    if (owner === VISITOR) return;
    await pull(owner).finally(() => useSyncState.setState({ askedFor: owner }));
    await push(owner);
  } catch (error) {
    if ((error as ApiError).status === Status.NotSignedIn) mutate('me');
    else syncSoon(RETRY_MS);
  }
}

let latestSync = Promise.resolve();
let planned: { timer: ReturnType<typeof setTimeout>; atMs: number } | null = null;

/** Never rejects: what cannot be sent now waits in the browser. */
export function syncNow(): Promise<void> {
  clearTimeout(planned?.timer);
  planned = null;
  latestSync = latestSync.then(sync);
  return latestSync;
}

export function syncSoon(delayMs = GATHER_MS): void {
  const atMs = Date.now() + delayMs;
  if (useBrowserItems.getState().owner === VISITOR || (planned && planned.atMs <= atMs)) return;
  clearTimeout(planned?.timer);
  planned = { timer: setTimeout(syncNow, delayMs), atMs };
}
