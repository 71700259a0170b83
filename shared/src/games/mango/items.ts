export const STOCK_SLOTS = 4;

/**
 * How an item meets others. One `bonus` or `malus` lasts at a time, and a malus keeps both kinds on the floor until it
 * ends. An `independent` item ignores all that. A `stock` item waits in its slot until it is used.
 */
export type ItemKind = 'independent' | 'bonus' | 'malus' | 'stock';

export interface Item {
  title: string;
  kind: ItemKind;
  /** Paid when it takes effect: on pick-up, or on use from the stock. */
  points: number;
  /** Paid as well, for each second that it is set to last. */
  pointsPerSecond?: number;
  /** It becomes the player's one bonus or malus, for its seconds. */
  lasts?: true;
  slot?: 0 | 1 | 2 | 3;
}

const TABLE = {
  shmixGum: { title: 'ShmixGum', kind: 'independent', points: 50 },
  life: { title: 'Life', kind: 'independent', points: 25 },
  shield: { title: 'Shield', kind: 'bonus', points: 25, lasts: true },
  armaggedon: { title: 'Armaggedon', kind: 'stock', points: 0, slot: 0 },
  shockwave: { title: 'Shockwave', kind: 'stock', points: 25, slot: 1 },
  stopTime: { title: 'StopTime', kind: 'stock', points: -50, lasts: true, slot: 3 },
  ultraPoints: { title: 'UltraPoints', kind: 'bonus', points: 25, lasts: true },
  frozen: { title: 'Frozen', kind: 'bonus', points: 25, lasts: true },
  highSpeed: { title: 'HighSpeed', kind: 'stock', points: 50, lasts: true, slot: 2 },
  luck: { title: 'Luck', kind: 'bonus', points: 50 },
  night: { title: 'Night', kind: 'malus', points: 125, lasts: true },
  loseBonus: { title: 'LoseBonus', kind: 'malus', points: 150 },
  invertKeys: { title: 'InvertKeys', kind: 'malus', points: 100, lasts: true },
  ceiling: { title: 'Ceiling', kind: 'malus', points: 75, lasts: true },
  deepFog: { title: 'Deep fog', kind: 'malus', points: 50, lasts: true },
  malusMap: { title: 'No map', kind: 'malus', points: 150, lasts: true },
  negativeBoxes: { title: 'Negative boxes', kind: 'malus', points: 0, lasts: true },
  freeze: { title: 'Freeze', kind: 'malus', points: 0, pointsPerSecond: 20, lasts: true },
  lowSpeed: { title: 'Low speed', kind: 'malus', points: 0, pointsPerSecond: 10, lasts: true },
  random: { title: 'Random', kind: 'malus', points: 0 },
} as const satisfies Record<string, Item>;

export type ItemId = keyof typeof TABLE;
export const ITEMS: Readonly<Record<ItemId, Item>> = TABLE;
export const ITEM_IDS = Object.keys(TABLE) as ItemId[];

export function isMalus(item: ItemId): boolean {
  return ITEMS[item].kind === 'malus';
}

const LUCKY: readonly ItemId[] = ['shield', 'armaggedon', 'stopTime', 'ultraPoints', 'frozen', 'highSpeed'];
const UNLUCKY = ITEM_IDS.filter((id) => isMalus(id) && id !== 'random');

/** The items that turn into another, and what each may become. All are equally likely. */
export const DRAWS: Partial<Record<ItemId, readonly ItemId[]>> = {
  luck: ['shmixGum', ...LUCKY],
  random: [...LUCKY, ...UNLUCKY],
};
