// What medals and feats give to wear. None of it is known to any game's rules.
import { ACE, BRONZE, GOLD, MEDAL_NAMES, SILVER } from './medals.ts';

export const SLOTS = ['hat', 'trail', 'backdrop'] as const;
export type Slot = (typeof SLOTS)[number];

/** One feat, a number of feats, or a number of medals of one tier or better. */
type Needs = { feat: string } | { feats: number } | { medals: number; tier: number };

interface Row {
  title: string;
  needs: Needs;
}

/** An id is stored with its wearer, so it never changes, and no two slots share one. */
export const WARDROBE = {
  hat: {
    cap: { title: 'Cap', needs: { medals: 1, tier: BRONZE } },
    partyHat: { title: 'Party hat', needs: { feats: 3 } },
    topHat: { title: 'Top hat', needs: { medals: 3, tier: GOLD } },
    laurels: { title: 'Laurels', needs: { medals: 1, tier: ACE } },
    flag: { title: 'Spare flag', needs: { feat: 'minefield.no-flags' } },
    mortarboard: { title: 'Mortarboard', needs: { feat: 'minefield.pure-logic' } },
    propeller: { title: 'Propeller', needs: { feat: 'minefield.streak' } },
    chefsHat: { title: "Chef's hat", needs: { feat: 'mango.four-in-one' } },
    mango: { title: 'Mango', needs: { feat: 'mango.whole-quest' } },
    hardHat: { title: 'Hard hat', needs: { feat: 'mango.demolition' } },
    pithHelmet: { title: 'Pith helmet', needs: { feat: 'worminator.all-secrets' } },
    medicsCap: { title: "Medic's cap", needs: { feat: 'worminator.medic' } },
    horns: { title: 'Viking helmet', needs: { feat: 'worminator.clean-sweep' } },
    wizardsHat: { title: "Wizard's hat", needs: { feat: 'worminator.word' } },
  },
  trail: {
    bubbles: { title: 'Bubbles', needs: { medals: 3, tier: SILVER } },
    leaves: { title: 'Leaves', needs: { feat: 'mango.pacifist' } },
    embers: { title: 'Embers', needs: { feat: 'minefield.fast' } },
    frost: { title: 'Frost', needs: { feat: 'worminator.unhurt' } },
    goldDust: { title: 'Gold dust', needs: { medals: 10, tier: GOLD } },
    rainbow: { title: 'Rainbow', needs: { feats: 15 } },
  },
  backdrop: {
    sunset: { title: 'Sunset', needs: { medals: 5, tier: BRONZE } },
    tiles: { title: 'Covered cells', needs: { feat: 'minefield.daily' } },
    bricks: { title: 'Sandstone', needs: { feat: 'mango.uncaught' } },
    hazard: { title: 'Hazard tape', needs: { feat: 'worminator.episode' } },
    stars: { title: 'Night sky', needs: { feats: 8 } },
    chequers: { title: 'Chequered flag', needs: { medals: 5, tier: ACE } },
  },
} as const satisfies Record<Slot, Record<string, Row>>;

export type WearableId<In extends Slot> = keyof (typeof WARDROBE)[In];

export interface Wearable extends Row {
  id: string;
  slot: Slot;
}

export const WEARABLES: readonly Wearable[] = SLOTS.flatMap((slot) =>
  Object.entries<Row>(WARDROBE[slot]).map(([id, row]) => ({ id, slot, ...row })),
);

/** What a player has on built-in levels. */
export interface Haul {
  /** The tier of each medal. */
  medals: readonly number[];
  featIds: readonly string[];
}

/** How many of what it needs the player has, and how many it takes. */
export function progressTowards({ needs }: Wearable, { medals, featIds }: Haul): { has: number; of: number } {
  if ('feat' in needs) return { has: Number(featIds.includes(needs.feat)), of: 1 };
  if ('feats' in needs) return { has: featIds.length, of: needs.feats };
  return { has: medals.filter((tier) => tier >= needs.tier).length, of: needs.medals };
}

export function unlockedBy(haul: Haul): Wearable[] {
  return WEARABLES.filter((wearable) => {
    const { has, of } = progressTowards(wearable, haul);
    return has >= of;
  });
}

/** As in "It takes three gold medals". */
export function describeNeeds({ needs }: Wearable, feats: readonly { id: string; title: string }[]): string {
  if ('feat' in needs) return `the feat "${feats.find(({ id }) => id === needs.feat)?.title}"`;
  if ('feats' in needs) return `${needs.feats} feats`;
  const kind = needs.tier === BRONZE ? 'medal' : `${MEDAL_NAMES[needs.tier]?.toLowerCase()} medal`;
  return `${needs.medals} ${kind}${needs.medals > 1 ? 's' : ''}`;
}

/** An outfit is the ids of what is worn, joined by spaces. */
export function wornIn<In extends Slot>(outfit: string | undefined, slot: In): WearableId<In> | undefined {
  if (!outfit) return undefined;
  return outfit.split(' ').find((id) => Object.hasOwn(WARDROBE[slot], id)) as WearableId<In> | undefined;
}
