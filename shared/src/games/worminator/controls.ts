import { WEAPON_IDS, WEAPONS, type WeaponId } from './tables/weapons.ts';

export const Button = {
  Left: 1 << 0,
  Right: 1 << 1,
  /** Aims up, swims up, and enters a tunnel. */
  Up: 1 << 2,
  /** Aims down, swims down, and alone on the ground ducks. With Jump, drops through a ledge. */
  Down: 1 << 3,
  Jump: 1 << 4,
  Fire: 1 << 5,
  Duck: 1 << 6,
  /** Makes the four directions only aim. */
  HoldStill: 1 << 7,
  NextWeapon: 1 << 8,
  PreviousWeapon: 1 << 9,
  BestWeapon: 1 << 10,
  AlternateAmmo: 1 << 11,
  BulletTime: 1 << 12,
  /** Marks this spot for the team. */
  Mark: 1 << 13,
  /** Held, it takes the hero to a teammate. */
  Regroup: 1 << 14,
  NoWeapon: 1 << 15,
} as const;

/** -1, 0 or 1, from a pair of opposed buttons. */
export function axis(held: number, less: number, more: number): number {
  return (held & more ? 1 : 0) - (held & less ? 1 : 0);
}

export const KEYED_WEAPONS = WEAPON_IDS.filter((id) => WEAPONS[id].key !== undefined);

/** The button that readies a weapon, or 0 if it has no key. They follow `NoWeapon` in the table's order. */
export function weaponButton(weapon: WeaponId): number {
  return KEYED_WEAPONS.includes(weapon) ? Button.NoWeapon << (1 + KEYED_WEAPONS.indexOf(weapon)) : 0;
}

/** Deeds from a menu. Those marked "captain" count only from the seat that `captainOf` names. */
export const Action = {
  /** Captain. An index into `DIFFICULTIES`. */
  SetDifficulty: 0,
  /** Captain. An index into `SPEEDS`. */
  SetSpeed: 1,
  /** Captain. Bits of `Cheat`. */
  SetCheats: 2,
  /** An index into `SKINS`. */
  SetSkin: 3,
  /** Bits of `Habit`. */
  SetHabits: 4,
  /** Falls on the spot, for whoever is stuck. */
  GiveUp: 5,
  /** A bot that has taken a seat in mid-level says so, and then leaves the decisions to people. */
  DeclareBot: 6,
  /** Captain. Gives up the checkpoints reached, and takes the team back to the level's start. */
  StartOver: 7,
  /** In an expedition. An index into the hero's offer, and into the ways on, after which comes the camp. */
  Pick: 8,
  Vote: 9,
} as const;

export const Habit = { SwitchWhenEmpty: 1, SwitchOnPickup: 2 } as const;

export const Cheat = {
  Godly: 1,
  Freeze: 2,
  RapidFire: 4,
  Fly: 8,
  Wealth: 16,
  SuperTurkey: 32,
  /** Eight times the gibs. Only the drawing changes. */
  Ekg: 64,
  /** Endless bullet time. The shirt, the music, the coconuts and the code rain are the drawing's. */
  Cool: 128,
} as const;
