import { Button, weaponButton } from '../controls.ts';
import { isLoaded } from '../heroes/inventory.ts';
import type { Hero, State } from '../state.ts';
import { WEAPONS, type WeaponId } from '../tables/weapons.ts';
import { bars, px } from '../units.ts';
import type { Target } from './lines-of-fire.ts';

// Which weapon a bot takes to what.

interface Use {
  weapon: WeaponId;
  /** From the hero's middle to the target's near side. */
  least: number;
  most: number;
  /** It is saved for targets with this much health. */
  leastHealth: number;
  breaksWalls: boolean;
}

const use = (weapon: WeaponId, least: number, most: number, leastHealth = 0, breaksWalls = false): Use => ({
  weapon,
  least: px(least),
  most: px(most),
  leastHealth: bars(leastHealth),
  breaksWalls,
});

/** The first that fits is the one to use. */
const USES = [
  use('flamethrower', 0, 50, 1),
  use('starduster', 0, 240, 30),
  use('bfg', 96, 240, 30),
  use('chainsaw', 0, 38, 1),
  use('rocketLauncher', 56, 240, 4),
  use('laser', 0, 260),
  use('minigun', 0, 240, 0, true),
  use('shotgun', 0, 260, 0, true),
  use('rocketLauncher', 32, 240, 0, true),
  use('railgun', 0, 260),
  use('mortarCannon', 64, 160),
  use('flamethrower', 0, 96),
  use('chainsaw', 0, 40),
  use('starduster', 0, 240, 0, true),
  use('bfg', 64, 240, 0, true),
];

/** These hurt by their blasts, which no shield stops. */
const BLASTING: readonly WeaponId[] = ['rocketLauncher', 'mortarCannon'];
/** This lobs its shot, so it hits what it points at only along the ground. */
const LOBBING: WeaponId = 'mortarCannon';

export function isArmed(state: State, hero: Hero): boolean {
  return hero.gait === 'tank' || USES.some(({ weapon }) => isLoaded(state, hero, weapon));
}

export function canBreakWalls(state: State, hero: Hero): boolean {
  return hero.gait === 'tank' || USES.some(({ weapon, breaksWalls }) => breaksWalls && isLoaded(state, hero, weapon));
}

function weaponFor(state: State, hero: Hero, distance: number, suits: (use: Use) => boolean): WeaponId | undefined {
  return USES.find((each) => {
    const { weapon, least, most } = each;
    const works = hero.gait !== 'swim' || WEAPONS[weapon].firesUnderWater;
    return distance >= least && distance <= most && works && suits(each) && isLoaded(state, hero, weapon);
  })?.weapon;
}

export function canPassShields(state: State, hero: Hero, distance: number): boolean {
  return (
    hero.gait === 'tank' || weaponFor(state, hero, distance, ({ weapon }) => BLASTING.includes(weapon)) !== undefined
  );
}

/** Fires a weapon, or readies it. */
function pull(hero: Hero, weapon: WeaponId | undefined): number {
  if (hero.gait === 'tank' || weapon === hero.weapon) return Button.Fire;
  return !weapon || hero.held & weaponButton(weapon) ? 0 : weaponButton(weapon);
}

export function shootAt(state: State, hero: Hero, { actor, distance, pitch, isShielded }: Target): number {
  const suits = ({ weapon, leastHealth }: Use) =>
    (pitch === 0 || weapon !== LOBBING) && (isShielded ? BLASTING.includes(weapon) : actor.health >= leastHealth);
  return pull(hero, weaponFor(state, hero, distance, suits));
}

export function shootWall(state: State, hero: Hero, distance: number): number {
  return pull(
    hero,
    weaponFor(state, hero, distance, ({ breaksWalls }) => breaksWalls),
  );
}
