// The rules by which copies of a player's items are changed and merged. They know no storage and no network.

/** What happens when two devices have changed one item, each unaware of the other. */
type OnConflict =
  /** The later change stands. */
  | 'newer'
  /** The item is a list, and the two are joined. */
  | 'union'
  /** The other device's version is kept beside this one's, as a copy. */
  | 'both';

/** Everything that the browser keeps. The rules are here, since an item is synced before its feature has loaded. */
const COLLECTIONS = {
  settings: 'newer',
  keys: 'newer',
  muted: 'newer',
  party: 'newer',
  offers: 'newer',
  bestTimes: 'union',
  runs: 'union',
  missed: 'union',
  drafts: 'both',
  publications: 'newer',
  finishes: 'newer',
} as const satisfies Record<string, OnConflict>;
export type CollectionName = keyof typeof COLLECTIONS;

/** These never go to the server: this browser's party and what it brought there, and the picture that suits it. */
const DEVICE_KEYS = /^party:|^offers:|^settings:quality$/;
/** Joins the id of a copy that a conflict made to the id of its original. */
export const COPY_MARK = '~';
const ANCESTORS_KEPT = 20;

/** The owner of what is made before the visitor has a name. */
export const VISITOR = 'visitor';

export interface Version {
  /** The time of the change, as from `Date.now`, but always higher than the version before. */
  version: number;
  /** JSON. Null marks a deletion. */
  text: string | null;
}

/** The browser's copy of one item. */
export interface Item extends Version {
  /** The version that the server was last seen to have, or 0. */
  syncedVersion: number;
  /** Versions that were sent or received, and that this one was made from. Meeting one again is no conflict. */
  ancestors: readonly number[];
  /** It was made before its owner signed in, perhaps by somebody else, so it gives way to what they already had. */
  isAdopted?: boolean;
}

/** A key is `<collection>:<id>`. */
function conflictRuleOf(key: string): OnConflict {
  return COLLECTIONS[key.split(':')[0] as CollectionName] ?? 'newer';
}

export function staysOnDevice(key: string): boolean {
  return DEVICE_KEYS.test(key);
}

export function needsSending(key: string, item: Item): boolean {
  return item.version !== item.syncedVersion && !staysOnDevice(key);
}

export function edited(item: Item | undefined, text: string | null, now: number): Item | undefined {
  if (text === (item?.text ?? null)) return item;
  const { version = 0, syncedVersion = 0, ancestors = [] } = item ?? {};
  return { text, version: Math.max(now, version + 1), syncedVersion, ancestors };
}

function withAncestor(item: Item, version: number): Item {
  const others = item.ancestors.filter((known) => known !== version);
  return { ...item, ancestors: [...others, version].slice(-ANCESTORS_KEPT) };
}

/** Noted before the request, so that a write whose answer is lost is not later taken for another device's. */
export function aboutToSend(item: Item): Item {
  return withAncestor(item, item.version);
}

export function acknowledged(item: Item, version: number): Item {
  return { ...item, syncedVersion: Math.max(item.syncedVersion, version) };
}

function union(one: string, other: string): string {
  const members = [one, other].flatMap((list) => JSON.parse(list)).map((member) => JSON.stringify(member));
  return `[${[...new Set(members)].join(',')}]`;
}

/** `copy` is an item of its own, which holds the server's side of a conflict. */
export interface Merged {
  item: Item;
  copy?: { key: string; text: string };
}

/** Takes in what the server has. An edit always outlives a deletion that did not know of it. */
export function merged(key: string, mine: Item | undefined, theirs: Version): Merged {
  const takeTheirs = { item: { ...theirs, syncedVersion: theirs.version, ancestors: [theirs.version] } };
  if (!mine || mine.text === theirs.text) return takeTheirs;
  const keep = (text: string | null): Merged => {
    const version = Math.max(mine.version, theirs.version) + 1;
    return { item: withAncestor({ ...mine, text, version, syncedVersion: theirs.version }, theirs.version) };
  };
  // A server with an older version than it once had has been restored from a backup.
  const isBehind = mine.ancestors.includes(theirs.version) || theirs.version < mine.syncedVersion;
  if (isBehind && theirs.version < mine.version) return { item: { ...mine, syncedVersion: theirs.version } };
  if (mine.version === mine.syncedVersion || mine.text === null) return takeTheirs;
  if (theirs.text === null) return keep(mine.text);
  switch (conflictRuleOf(key)) {
    case 'newer':
      return mine.isAdopted || theirs.version > mine.version ? takeTheirs : keep(mine.text);
    case 'union':
      return keep(union(mine.text, theirs.text));
    case 'both': {
      const copyKey = `${key.split(COPY_MARK)[0]}${COPY_MARK}${theirs.version.toString(36)}`;
      return { ...keep(mine.text), copy: { key: copyKey, text: theirs.text } };
    }
  }
}

/** Gives a player an item of the visitor or the guest that they were. `own` is what they have under its key already. */
export function adopted(key: string, own: Item | undefined, item: Item): Item | undefined {
  if (item.text === null) return own;
  if (!own) return { ...item, syncedVersion: 0, isAdopted: true };
  const rule = conflictRuleOf(key);
  if (own.text !== null && rule === 'union') return edited(own, union(own.text, item.text), item.version);
  const isNewerDraft = rule === 'both' && item.version > own.version;
  return own.text === null || isNewerDraft ? edited(own, item.text, item.version) : own;
}
