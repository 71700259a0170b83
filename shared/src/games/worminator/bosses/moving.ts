import { clamp } from '../../../engine/fixed.ts';
import { advance, HULLS, sink } from '../actors/walking.ts';
import { moveAcross, moveVertically } from '../physics.ts';
import { nearestHero } from '../queries.ts';
import { placedById } from '../stage.ts';
import type { Actor, Hero, View } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { JUMP } from '../tables/hero.ts';
import { pxPerSecond } from '../units.ts';

const CLIMB_SPEED = pxPerSecond(160);

/** The hero that it is after, or if they are down, the nearest. */
export function quarryOf({ state }: View, boss: Actor): Hero | undefined {
  const hero = state.heroes[boss.quarry];
  return hero?.status === 'playing' ? hero : nearestHero(state, boss);
}

export function faceQuarry(view: View, boss: Actor): void {
  const distance = (quarryOf(view, boss)?.x ?? boss.x) - boss.x;
  if (distance !== 0) boss.facing = distance > 0 ? 1 : -1;
}

/** The floor that it was placed on. */
export function floorOf({ stage }: View, boss: Actor): number {
  return placedById(stage, boss.id)?.y ?? boss.y;
}

/** Gravity for one step. It comes down through ledges, so that every opening is on the floor. True once it is there. */
export function drop(view: View, boss: Actor): boolean {
  if (boss.vy < 0 || boss.y + JUMP.topFallSpeed >= floorOf(view, boss)) {
    sink(view, boss);
  } else {
    boss.vy = Math.min(boss.vy + JUMP.gravity, JUMP.topFallSpeed);
    boss.isOnGround = moveVertically(view, boss, HULLS[boss.kind], boss.vy, true);
    if (boss.isOnGround) boss.vy = 0;
  }
  return boss.isOnGround;
}

/** One step sideways, walking or flying as its kind does. False if something is in the way. */
export function travel(view: View, boss: Actor, step: number): boolean {
  const height = ACTORS[boss.kind].boss?.flightHeight;
  if (height === undefined) {
    const hasMoved = advance(view, boss, step);
    drop(view, boss);
    return hasMoved;
  }
  const hull = HULLS[boss.kind];
  boss.isOnGround = false;
  boss.vy = clamp(floorOf(view, boss) - height - boss.y, -CLIMB_SPEED, CLIMB_SPEED);
  if (moveVertically(view, boss, hull, boss.vy, true)) boss.vy = 0;
  const isStopped = moveAcross(view, boss, hull, step);
  boss.vx = isStopped ? 0 : step;
  return !isStopped;
}

export function travelTowards(view: View, boss: Actor, x: number, speed: number): void {
  travel(view, boss, clamp(x - boss.x, -speed, speed));
}
