import { isEmptyCarry } from '../../engine/carry.ts';
import { clamp } from '../../engine/fixed.ts';
import type { Carry } from '../../engine/rules.ts';
import { difficultyOf, isPresent } from './queries.ts';
import type { Hero, State } from './state.ts';
import { HERO, TEAM } from './tables/hero.ts';
import { ITEMS } from './tables/pickups.ts';
import { AMMO, AMMO_IDS, WEAPON_IDS } from './tables/weapons.ts';

// What a team takes from level to level: `score`, its items by id, and for the hero in seat n `n.health`, `n.bullets`,
// `n.minigun` and so on. The weapon in hand is 2 and the others 1. What is zero is left out.

const IN_HAND = 2;

export function packCarry({ score, items, heroes }: State): Carry {
  const entries: [string, number][] = [['score', score], ...items.map((item): [string, number] => [item, 1])];
  for (const hero of heroes.filter(isPresent)) {
    const { seat } = hero;
    entries.push([`${seat}.health`, hero.health > 0 ? hero.health : TEAM.returnedHealth]);
    for (const weapon of hero.weapons) entries.push([`${seat}.${weapon}`, weapon === hero.weapon ? IN_HAND : 1]);
    for (const ammo of AMMO_IDS) entries.push([`${seat}.${ammo}`, hero.ammo[ammo]]);
  }
  return Object.fromEntries(entries.filter(([, value]) => value > 0));
}

/** A hero for whom nothing is carried, such as a bot, is equipped like the first. */
function equip(state: State, hero: Hero, carry: Carry): void {
  const seat = `${hero.seat}.health` in carry ? hero.seat : 0;
  const read = (name: string) => carry[`${seat}.${name}`] ?? 0;
  const isFresh = read('health') <= 0 || difficultyOf(state).revivesEnemies;
  hero.health = isFresh ? HERO.fullHealth : Math.min(read('health'), HERO.fullHealth);
  hero.weapons = WEAPON_IDS.filter((weapon) => read(weapon) > 0);
  hero.weapon = hero.weapons.find((weapon) => read(weapon) === IN_HAND) ?? hero.weapons[0] ?? null;
  hero.wantedWeapon = hero.weapon;
  for (const ammo of AMMO_IDS) hero.ammo[ammo] = clamp(read(ammo), 0, AMMO[ammo].cap);
}

export function unpackCarry(state: State, carry: Carry): void {
  state.score = Math.max(0, carry.score ?? 0);
  state.items = ITEMS.filter((item) => carry[item]);
  for (const hero of state.heroes) equip(state, hero, carry);
}

/** Whether a level that starts with this carry can earn a row, on its own boards or towards its episode's. */
export function canRankWith(carry: Carry | undefined): boolean {
  return isEmptyCarry(carry) || (carry?.episodeTime !== undefined && !carry.unrankedBy);
}
