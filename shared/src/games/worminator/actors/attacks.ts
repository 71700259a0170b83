import { seconds } from '../../../engine/time.ts';
import { announce, cueActor, deedId } from '../announce.ts';
import type { Box } from '../box.ts';
import { hurtHero } from '../combat/damage.ts';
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
  actor.deeds++;
  cueActor(world, actor, 'woundUp');
}

export function strike(world: World, actor: Actor, ticks: number): void {
  enterPhase(actor, 'attack', ticks);
  cueActor(world, actor, 'attacked');
}

export function fire(
  world: World,
  actor: Actor,
  shot: ShotId,
  height: number,
  spread = 0,
  facing: Direction = actor.facing,
): void {
  const reach = SHOTS[shot].speed === 0 ? 0 : ACTORS[actor.kind].width / 2;
  const id = deedId(world.state, actor.id, actor.deeds++);
  const muzzle = { x: actor.x + facing * reach, y: actor.y - height };
  launchShot(world, { id, kind: shot, owner: actor.id, ...muzzle, facing, spread });
  announce(world, id, muzzle, { type: 'enemyFired', id: actor.id, shot, facing });
}

export function hurtHeroesTouching(world: World, box: Box, damage: number): void {
  for (const hero of world.state.heroes) {
    if (hero.status === 'playing' && isHeroIn(hero, box)) hurtHero(world, hero, damage);
  }
}
