import { seconds } from '../../../engine/time.ts';
import { rollBetween } from '../chance.ts';
import type { Actor, World } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { leapSpeed } from '../tables/hero.ts';
import { TILES } from '../tables/tiles.ts';
import { tileAt } from '../terrain.ts';
import { cellOf, px } from '../units.ts';
import { strike, WIND_UP_TICKS, windUp } from './attacks.ts';
import { FOLLOW_THROUGH_TICKS, shootVolley } from './gunners.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { followTrack } from './tracks.ts';
import { sink } from './walking.ts';

// Enemies that keep to a routine whatever the heroes do, so that a level can be timed round them.

const HOP = { height: px(100), highHeight: px(150), restTicks: seconds(1.6) };

/** Fires blind, now and then. */
export function turret(world: World, actor: Actor): void {
  const { gun } = ACTORS[actor.kind];
  if (!gun?.everyTicks) return;
  if (actor.phase === 'rest') {
    if (isPhaseOver(actor)) windUp(world, actor);
    return;
  }
  const isDue = actor.phase === 'move' || (actor.phase === 'off' ? isPhaseOver(actor) : shootVolley(world, actor, gun));
  if (!isDue) return;
  enterPhase(actor, 'rest', rollBetween(world.state, actor.id, gun.everyTicks) - WIND_UP_TICKS - FOLLOW_THROUGH_TICKS);
}

export function tracker(world: World, actor: Actor): void {
  followTrack(world, actor);
  turret(world, actor);
}

/** One that sits on an upward arrow hops higher. */
export function hopper(world: World, actor: Actor): void {
  if (sink(world, actor)) enterPhase(actor, 'rest', HOP.restTicks - WIND_UP_TICKS);
  if (!actor.isOnGround || !isPhaseOver(actor)) return;
  if (actor.phase !== 'windUp') {
    windUp(world, actor);
    return;
  }
  const [column, row] = [cellOf(actor.x), cellOf(actor.y - 1)];
  const isOnArrow = [0, 1, 2, 3].some(
    (corner) => tileAt(world, column - (corner & 1), row - (corner >> 1)) === TILES.arrowUp,
  );
  actor.vy = -leapSpeed(isOnArrow ? HOP.highHeight : HOP.height);
  strike(world, actor, 0);
}
