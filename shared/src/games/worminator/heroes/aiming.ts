import { FULL_TURN, HALF_TURN, wrapAngle } from '../../../engine/angles.ts';
import type { Point } from '../box.ts';
import { type Line, pointAlong } from '../combat/lines.ts';
import { axis, Button } from '../controls.ts';
import type { Hero, World } from '../state.ts';
import { HERO, TANK } from '../tables/hero.ts';
import type { Direction, Pitch } from '../units.ts';

// A hero aims one of eight ways: a side that they face, and a pitch. The direction buttons choose it, unless
// `Controls.aim` points somewhere, as a mouse, a second stick or a bot does.

const EIGHTH_TURN = FULL_TURN / 8;

/** The `Controls.aim` that leaves aiming to the buttons. */
export const NOT_POINTING = 0;

export interface Aim {
  facing: Direction;
  pitch: Pitch;
}

/** Clockwise from the right. Straight up and straight down leave a hero facing as they were. */
const WAYS: readonly { side: Direction | 0; pitch: Pitch }[] = [
  { side: 1, pitch: 0 },
  { side: 1, pitch: 1 },
  { side: 0, pitch: 2 },
  { side: -1, pitch: 1 },
  { side: -1, pitch: 0 },
  { side: -1, pitch: -1 },
  { side: 0, pitch: -2 },
  { side: 1, pitch: -1 },
];

const nearestEighth = (angle: number) => Math.floor(wrapAngle(angle + EIGHTH_TURN / 2) / EIGHTH_TURN);

/** The `Controls.aim` for the nearest of the eight ways to an angle. Due right is 1, since 0 is `NOT_POINTING`. */
export function pointing(angle: number): number {
  return Math.max(1, nearestEighth(angle) * EIGHTH_TURN);
}

export function angleOfAim({ facing, pitch }: Aim): number {
  return wrapAngle(facing > 0 ? pitch * EIGHTH_TURN : HALF_TURN - pitch * EIGHTH_TURN);
}

/** The line of a hero's gun, from their shoulder to its muzzle. */
export function barrelOf(hero: Hero): Line {
  const { muzzleReach, muzzleHeight } = hero.gait === 'tank' ? TANK : HERO;
  const height = hero.isDucking ? HERO.duckedMuzzleHeight : muzzleHeight;
  // A gun that points down stops at the feet, or it would fire from the far side of a thin floor.
  const length = hero.pitch > 0 ? Math.min(muzzleReach, height) : muzzleReach;
  // An upright gun is held beside the head.
  const ahead = Math.abs(hero.pitch) === 2 ? hero.facing * HERO.uprightGunOffset : 0;
  return { x: hero.x + ahead, y: hero.y - height, angle: angleOfAim(hero), length };
}

export function muzzleOf(hero: Hero): Point {
  const barrel = barrelOf(hero);
  return pointAlong(barrel, barrel.length);
}

/** Down with Left or Right runs and aims low. Whoever does not aim by those buttons ducks instead. */
export function buttonsToMoveBy({ stage }: World, { held, pointsAt }: Hero): number {
  const aimsByButtons = stage.options.canAim && pointsAt === NOT_POINTING;
  return !aimsByButtons && held & Button.Down && !(held & Button.HoldStill) ? held | Button.Duck : held;
}

function pitchOfButtons({ held, pressed, isDucking }: Hero): Pitch {
  const buttons = held | pressed;
  const slant = axis(buttons, Button.Up, Button.Down);
  // The Down that ducks a hero does not also aim at the floor.
  if (slant === 0 || (slant > 0 && isDucking)) return 0;
  if (axis(buttons, Button.Left, Button.Right) !== 0) return slant > 0 ? 1 : -1;
  return slant > 0 ? 2 : -2;
}

/** Call it after the hero has moved, which turns them the way that they run. */
export function takeAim({ stage }: World, hero: Hero): void {
  if (!stage.options.canAim || hero.gait === 'tube') {
    hero.pitch = 0;
    return;
  }
  const way = hero.pointsAt === NOT_POINTING ? undefined : WAYS[nearestEighth(hero.pointsAt)];
  hero.pitch = way ? way.pitch : pitchOfButtons(hero);
  // The tank's cannon points the way that it drives, and can only be raised halfway.
  if (hero.gait === 'tank') hero.pitch = hero.pitch < 0 ? -1 : 0;
  else if (way?.side) hero.facing = way.side;
}
