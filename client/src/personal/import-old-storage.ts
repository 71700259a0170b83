// Release 0.1.0 kept settings, keys, mutes and best times in localStorage, and drafts and offers in IndexedDB.
// They become the visitor's items, which whoever is signed in then adopts. The old copy goes once the new one is stored.
import { createStore, del, get, values } from 'idb-keyval';
import { changeItem } from './browser-items.ts';
import { type CollectionName, edited, VISITOR } from './item.ts';

type Entries = [id: string, value: unknown][];
type OldState = Record<string, object>;

interface OldDraft {
  id: string;
  savedAt: number;
  /** The id of the level that it was published as. */
  revises?: string;
}

const OLD_DRAFTS = createStore('tricade-drafts', 'drafts');
const OLD_OFFERS = createStore('tricade-offers', 'offers');

/** By their key in localStorage. Each holds `{ state, version }`. */
const OLD_STORES: Record<string, [CollectionName, (state: OldState) => Entries]> = {
  'tricade.settings': ['settings', Object.entries],
  'tricade.keys': ['keys', Object.entries],
  'tricade.muted': ['muted', (state) => Object.entries(state).filter(([, isMuted]) => isMuted)],
  'tricade-party': ['party', Object.entries],
  'tricade.minefield.times': [
    'bestTimes',
    (state) =>
      Object.entries(state).flatMap(([table, levels]) =>
        Object.entries(levels).map(([level, times]): Entries[number] => [`minefield.${table}.${level}`, times]),
      ),
  ],
};

/** Answers whether it was stored. */
async function keep(collection: CollectionName, id: string, value: unknown, changedAt: number): Promise<boolean> {
  const text = JSON.stringify(value);
  return (await changeItem(VISITOR, `${collection}:${id}`, (item) => edited(item, text, changedAt))).isStored;
}

async function importStore(name: string, collection: CollectionName, entriesOf: (state: OldState) => Entries) {
  const text = localStorage.getItem(name);
  if (text === null) return;
  const keeping = entriesOf(JSON.parse(text).state).map(([id, value]) => keep(collection, id, value, Date.now()));
  if ((await Promise.all(keeping)).every(Boolean)) localStorage.removeItem(name);
}

async function importDrafts(): Promise<void> {
  for (const { id, revises, ...draft } of await values<OldDraft>(OLD_DRAFTS)) {
    const isLinkStored = !revises || (await keep('publications', id, { levelId: revises }, draft.savedAt));
    if ((await keep('drafts', id, draft, draft.savedAt)) && isLinkStored) await del(id, OLD_DRAFTS);
  }
}

/** The levels that were brought to a party, which lost them when the server restarted for the upgrade. */
async function importOffers(): Promise<void> {
  const brought = await get<{ code: string; offers: Record<string, object | undefined> }>('brought', OLD_OFFERS);
  if (!brought) return;
  for (const [id, offer] of Object.entries(brought.offers)) {
    if (offer) await keep('offers', id, { ...offer, party: brought.code }, Date.now());
  }
  await del('brought', OLD_OFFERS);
}

/** It runs at every start, since a tab of the old release may have gone on saving. What cannot be read is left. */
export async function importOldStorage(): Promise<void> {
  const stores = Object.entries(OLD_STORES).map(([name, reading]) => importStore(name, ...reading));
  await Promise.allSettled([...stores, importDrafts(), importOffers()]);
}
