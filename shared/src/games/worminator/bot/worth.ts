import { hasUseFor } from '../heroes/pickups.ts';
import { isLying } from '../queries.ts';
import type { PlacedPickup } from '../stage.ts';
import type { Hero, View } from '../state.ts';
import { HERO } from '../tables/hero.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { AMMO } from '../tables/weapons.ts';
import { BAR } from '../units.ts';

/** In ticks of detour. */
const WORTH = {
  /** A weapon or ammunition, to a hero who has nothing to fire. */
  lifeline: 1800,
  newWeapon: 600,
  spareWeapon: 120,
  /** To a hero who has under half of what they can carry, and to one who has more. */
  shortAmmo: 200,
  spareAmmo: 40,
  /** For each bar that it heals, times each bar that the hero has lost. */
  health: 40,
};
/** With fewer rounds than this of every kind, a hero is as good as unarmed. */
const LEAST_ROUNDS = 3;

/** How many ticks of detour a pickup is worth to a hero. */
export function worthOf({ state }: View, hero: Hero, pickup: PlacedPickup): number {
  const { gift } = PICKUPS[pickup.kind];
  if (!isLying(state, pickup, hero.seat) || !hasUseFor(state, hero, gift)) return 0;
  if (gift.type === 'weapon') {
    if (hero.weapons.length === 0) return WORTH.lifeline;
    return hero.weapons.includes(gift.weapons[0]) ? WORTH.spareWeapon : WORTH.newWeapon;
  }
  if (gift.type === 'ammo') {
    if (Object.values(hero.ammo).every((amount) => amount < LEAST_ROUNDS)) return WORTH.lifeline;
    return hero.ammo[gift.ammo] < AMMO[gift.ammo].cap / 2 ? WORTH.shortAmmo : WORTH.spareAmmo;
  }
  if (gift.type !== 'kit' && gift.type !== 'essence') return 0;
  const missing = HERO.fullHealth - hero.health;
  return (Math.min(missing, gift.health) / BAR) * (missing / BAR) * WORTH.health;
}
