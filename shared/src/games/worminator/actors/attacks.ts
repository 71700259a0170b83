import { scale, toInteger } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { announce, cueActor, cueDeed, deedId } from '../announce.ts';
import type { Box, Point } from '../box.ts';
import { hurtHero } from '../combat/damage.ts';
import { type Line, lineBetween } from '../combat/lines.ts';
import { launchShot } from '../combat/shots.ts';
import { isHeroIn } from '../combat/targets.ts';
import type { Actor, World } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { SHOTS, type ShotId } from '../tables/shots.ts';
import type { Direction } from '../units.ts';
import { enterPhase } from './phases.ts';

/** Long enough to see and to answer. */
export const WIND_UP_TICKS = seconds(0.3);

export function windUp(world: World, actor: Actor, ticks = WIND_UP_TICKS): void {
  enterPhase(actor, 'windUp', ticks);
  cueDeed(world, actor, 'woundUp');
}

export function strike(world: World, actor: Actor, ticks: number): void {
  enterPhase(actor, 'attack', ticks);
  cueActor(world, actor, 'attacked');
}

/** Fires level, unless given an angle. */
export function fire(
  world: World,
  actor: Actor,
  shot: ShotId,
  height: number,
  spread = 0,
  facing: Direction = actor.facing,
  angle?: number,
): void {
  const reach = SHOTS[shot].speed === 0 ? 0 : ACTORS[actor.kind].width / 2;
  const id = deedId(world.state, actor.id, actor.deeds++);
  const muzzle = { x: actor.x + facing * reach, y: actor.y - height };
  launchShot(world, { id, kind: shot, owner: actor.id, ...muzzle, facing, angle, spread });
  announce(world, id, muzzle, { type: 'enemyFired', id: actor.id, shot, facing });
}

export function aimAt(actor: Actor, x: number, y: number): void {
  actor.aimX = toInteger(x);
  actor.aimY = toInteger(y);
}

export function muzzleOfActor({ kind, x, y, facing }: Actor, height: number): Point {
  return { x: x + (facing * ACTORS[kind].width) / 2, y: y - height };
}

/** Fires a shot with a velocity of the caller's own. */
export function hurl(world: World, actor: Actor, shot: ShotId, height: number, velocity: Point): void {
  const { shots } = world.state;
  const count = shots.length;
  fire(world, actor, shot, height);
  // When the air is full, no shot leaves.
  const launched = shots[count];
  if (!launched) return;
  launched.vx = velocity.x;
  launched.vy = velocity.y;
}

/** How far a lobbed shot falls, in the whole of its flight, below the line that it left along. */
export function sagOf(shot: ShotId): number {
  const { gravity = 0, lifeTicks } = SHOTS[shot];
  return (gravity * lifeTicks * (lifeTicks + 1)) >> 1;
}

/** Throws a shot so that its fuse ends at the point that the actor has aimed at. */
export function lobAtAim(world: World, actor: Actor, shot: ShotId, height: number): void {
  const { lifeTicks } = SHOTS[shot];
  const hand = muzzleOfActor(actor, height);
  hurl(world, actor, shot, height, {
    x: scale(actor.aimX - hand.x, 1, lifeTicks),
    y: scale(actor.aimY - hand.y - sagOf(shot), 1, lifeTicks),
  });
}

/** From a muzzle at some height to the point that the actor has aimed at. */
export function lineOfAim(actor: Actor, height: number): Line {
  return lineBetween(muzzleOfActor(actor, height), { x: actor.aimX, y: actor.aimY });
}

export function hurtHeroesTouching(world: World, box: Box, damage: number): void {
  for (const hero of world.state.heroes) {
    if (hero.status === 'playing' && isHeroIn(hero, box)) hurtHero(world, hero, damage);
  }
}
