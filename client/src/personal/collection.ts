import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { changeItem, itemsOf, useBrowserItems } from './browser-items.ts';
import { type CollectionName, edited } from './item.ts';
import { syncSoon } from './sync.ts';

type Values<Value> = Readonly<Record<string, Value>>;

/** One kind of thing that is kept for whoever is playing: the same in all their tabs, and on all their devices. */
export interface Collection<Value> {
  /** By id. A value stays the same object until it changes. */
  useAll: UseBoundStore<Pick<StoreApi<Values<Value>>, 'getState' | 'getInitialState' | 'subscribe'>>;
  get(id: string): Value | undefined;
  /** Undefined deletes it. */
  set(id: string, value: Value | undefined): void;
  /** For a change that depends on the value before. It may be called more than once. */
  update(id: string, change: (value: Value | undefined) => Value | undefined): void;
}

/** Any program can write a player's items through the API, and one that is damaged must not stop the page. */
function parse<Value>(text: string | null | undefined): Value | undefined {
  try {
    return JSON.parse(text ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Call it once for each name. Values are plain JSON. An id that is synced is ASCII letters, digits and `_.~-`. */
export function openCollection<Value>(name: CollectionName): Collection<Value> {
  const prefix = `${name}:`;
  const useAll = create<Values<Value>>(() => ({}));
  let texts = new Map<string, string>();

  function refresh(): void {
    const before = texts;
    texts = new Map();
    for (const [key, { text }] of itemsOf(useBrowserItems.getState().owner)) {
      if (key.startsWith(prefix) && text !== null) texts.set(key.slice(prefix.length), text);
    }
    if (texts.size === before.size && [...texts].every(([id, text]) => before.get(id) === text)) return;
    const known = useAll.getState();
    const values = [...texts].map(([id, text]) => [id, before.get(id) === text ? known[id] : parse(text)]);
    useAll.setState(Object.fromEntries(values.filter(([, value]) => value !== undefined)), true);
  }
  refresh();
  useBrowserItems.subscribe(refresh);

  function write(id: string, textAfter: (before: string | null | undefined) => string | undefined): void {
    const now = Date.now();
    changeItem(useBrowserItems.getState().owner, prefix + id, (item) =>
      edited(item, textAfter(item?.text) ?? null, now),
    );
    syncSoon();
  }

  return {
    useAll,
    get: (id) => useAll.getState()[id],
    set(id, value) {
      const text = JSON.stringify(value);
      write(id, () => text);
    },
    update: (id, change) => write(id, (before) => JSON.stringify(change(parse(before)))),
  };
}
