import { cueHero } from '../announce.ts';
import { Button, Cheat, Habit, weaponButton } from '../controls.ts';
import { difficultyOf } from '../queries.ts';
import type { Hero, State, World } from '../state.ts';
import { KEYCARDS } from '../tables/pickups.ts';
import {
  AMMO,
  AMMO_IDS,
  type AmmoId,
  AUTO_SWITCH_ORDER,
  type FireMode,
  WEAPON_IDS,
  WEAPONS,
  type WeaponId,
} from '../tables/weapons.ts';

export function noAmmo(): Record<AmmoId, number> {
  return Object.fromEntries(AMMO_IDS.map((id) => [id, 0])) as Record<AmmoId, number>;
}

export function isEndless(state: State, ammo: AmmoId): boolean {
  return Boolean(state.cheats & Cheat.Wealth || (difficultyOf(state).hasEndlessAmmo && !AMMO[ammo].isScarce));
}

export function canAfford(state: State, hero: Hero, { ammo, cost }: FireMode): boolean {
  return hero.ammo[ammo] >= cost || isEndless(state, ammo);
}

export function isLoaded(state: State, hero: Hero, weapon: WeaponId): boolean {
  return hero.weapons.includes(weapon) && canAfford(state, hero, WEAPONS[weapon].normal);
}

export function addAmmo(hero: Hero, ammo: AmmoId, amount: number): void {
  hero.ammo[ammo] = Math.min(AMMO[ammo].cap, hero.ammo[ammo] + amount);
}

export function addWeapon(hero: Hero, weapon: WeaponId): void {
  if (hero.weapons.includes(weapon)) return;
  hero.weapons = WEAPON_IDS.filter((id) => id === weapon || hero.weapons.includes(id));
  if (hero.wantedWeapon === null || hero.habits & Habit.SwitchOnPickup) hero.wantedWeapon = weapon;
}

function hasWeaponFor({ weapons }: Hero, ammo: AmmoId): boolean {
  return weapons.some((id) => WEAPONS[id].normal.ammo === ammo || WEAPONS[id].alternate?.ammo === ammo);
}

export function takesAmmo(hero: Hero, ammo: AmmoId): boolean {
  return hero.ammo[ammo] < AMMO[ammo].cap && hasWeaponFor(hero, ammo);
}

export function disarm(hero: Hero, keep: readonly WeaponId[]): void {
  hero.weapons = hero.weapons.filter((weapon) => keep.includes(weapon));
  for (const ammo of AMMO_IDS) {
    if (!hasWeaponFor(hero, ammo)) hero.ammo[ammo] = 0;
  }
  if (hero.weapon !== null && !hero.weapons.includes(hero.weapon)) hero.weapon = hero.weapons[0] ?? null;
  hero.wantedWeapon = hero.weapon;
  hero.usesAlternate = false;
  hero.chargeTicks = 0;
}

/** What the difficulty and the Wealth cheat hand out as time goes by. */
export function resupply(state: State, hero: Hero): void {
  const { hasEndlessAmmo, bulletTicks } = difficultyOf(state);
  if (hasEndlessAmmo) addWeapon(hero, 'minigun');
  if (bulletTicks && state.time % bulletTicks === 0 && hero.weapons.includes('minigun')) addAmmo(hero, 'bullets', 1);
  if (!(state.cheats & Cheat.Wealth)) return;
  for (const weapon of WEAPON_IDS) addWeapon(hero, weapon);
  for (const ammo of AMMO_IDS) hero.ammo[ammo] = AMMO[ammo].cap;
  for (const key of KEYCARDS) {
    if (!state.items.includes(key)) state.items.push(key);
  }
}

function neighbour(state: State, hero: Hero, step: number): WeaponId | null {
  const choices = hero.weapons.filter((weapon) => weapon === hero.wantedWeapon || isLoaded(state, hero, weapon));
  const at = hero.wantedWeapon === null ? Math.min(0, -step) : choices.indexOf(hero.wantedWeapon);
  return choices.at((at + step) % choices.length) ?? hero.wantedWeapon;
}

function wish(state: State, hero: Hero): WeaponId | null {
  const { pressed, weapons, wantedWeapon } = hero;
  // Every button that changes weapon has a bit from this one up.
  if (pressed < Button.NextWeapon) return wantedWeapon;
  if (pressed & Button.NoWeapon) return null;
  if (pressed & Button.NextWeapon) return neighbour(state, hero, 1);
  if (pressed & Button.PreviousWeapon) return neighbour(state, hero, -1);
  if (pressed & Button.BestWeapon) return weapons.findLast((weapon) => isLoaded(state, hero, weapon)) ?? wantedWeapon;
  return weapons.find((weapon) => pressed & weaponButton(weapon)) ?? wantedWeapon;
}

export function chooseWeapon(world: World, hero: Hero): void {
  hero.wantedWeapon = wish(world.state, hero);
  if (hero.wantedWeapon !== hero.weapon && hero.cycleTicks === 0) {
    hero.weapon = hero.wantedWeapon;
    hero.usesAlternate = false;
    cueHero(world, hero, 'switchedWeapon');
  }
  if (!(hero.pressed & Button.AlternateAmmo) || hero.chargeTicks > 0) return;
  const alternate = hero.weapon && WEAPONS[hero.weapon].alternate;
  const hasOther = world.state.cheats & Cheat.SuperTurkey || (alternate && canAfford(world.state, hero, alternate));
  if (!hero.usesAlternate && !hasOther) return;
  hero.usesAlternate = !hero.usesAlternate;
  cueHero(world, hero, 'switchedWeapon');
}

/** When the ammunition in hand has run out: back to the normal kind, or on to another weapon. */
export function switchFromEmpty(state: State, hero: Hero): void {
  hero.usesAlternate = false;
  if (hero.wantedWeapon !== hero.weapon || !(hero.habits & Habit.SwitchWhenEmpty)) return;
  if (hero.weapon !== null && isLoaded(state, hero, hero.weapon)) return;
  hero.wantedWeapon = AUTO_SWITCH_ORDER.find((weapon) => isLoaded(state, hero, weapon)) ?? hero.weapon;
}
