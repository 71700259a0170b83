// Where a hero's gun is drawn, for each of the eight ways.
import type { Aim } from '#shared/games/worminator/heroes/aiming.ts';
import type { Hero } from '#shared/games/worminator/state.ts';
import { HERO } from '#shared/games/worminator/tables/hero.ts';
import type { WeaponId } from '#shared/games/worminator/tables/weapons.ts';
import { type Pitch, SUBPIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { around } from '../art/circle.ts';
import { GUN_LOOKS } from '../sprites/guns.ts';
import { GRIP } from '../sprites/hero.ts';

/** From the feet to the hand, in pixels. Each lies on the line that the rules fire along. */
const GRIPS: Record<Pitch, { ahead: number; above: number }> = {
  [-2]: { ahead: 8, above: 22 },
  [-1]: { ahead: 4, above: 15 },
  0: GRIP,
  1: { ahead: 1, above: 13 },
  2: { ahead: 7, above: 17 },
};
const DUCKED_PIXELS = (HERO.muzzleHeight - HERO.duckedMuzzleHeight) / SUBPIXELS;

/** A hero or a shot from a replay that was made before there was aiming has no pitch. */
export function aimOf({ facing, pitch = 0 }: Pick<Aim, 'facing'> & Partial<Aim>): Aim {
  return { facing, pitch };
}

/** The point that lies some pixels along an aim. */
export function along({ facing, pitch }: Aim, { x, y }: Point, pixels: number): Point {
  const [ahead, down] = around(pitch / 8, pixels);
  return { x: x + facing * ahead, y: y + down };
}

export function gripAt(feet: Point, { facing, pitch }: Aim, { isDucking }: Pick<Hero, 'isDucking'>): Point {
  const { ahead, above } = GRIPS[pitch];
  // A ducking hero's head lies forward, and the gun must clear it.
  return isDucking
    ? { x: feet.x + facing * (pitch === 0 ? ahead + DUCKED_PIXELS : ahead), y: feet.y - above + DUCKED_PIXELS }
    : { x: feet.x + facing * ahead, y: feet.y - above };
}

export function muzzleAt(feet: Point, aim: Aim, hero: Hero, weapon: WeaponId): Point {
  return along(aim, gripAt(feet, aim, hero), GUN_LOOKS[weapon].muzzle);
}
