import { seconds } from '../../../engine/time.ts';
import { roll, rollBetween } from '../chance.ts';
import { wallAhead } from '../combat/rays.ts';
import type { Actor, Hero, World } from '../state.ts';
import { ACTORS, type Gun } from '../tables/actors.ts';
import { leapSpeed } from '../tables/hero.ts';
import { TILES } from '../tables/tiles.ts';
import { tileAt } from '../terrain.ts';
import { bars, cellOf, opposite, px } from '../units.ts';
import { fire, hurtHeroesTouching, strike, WIND_UP_TICKS, windUp } from './attacks.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { followTrack } from './tracks.ts';
import { patrol, sink, standStill } from './walking.ts';

const FOLLOW_THROUGH_TICKS = seconds(0.3);
/** Less than half a screen, so that nobody is shot from out of view. */
const SIGHT = { ahead: px(240), level: px(28), otherHeights: px(128) };
const GUNNER_TURN_TICKS = seconds(6);
const BITE = { sight: px(44), reach: px(16), damage: bars(2), ticks: seconds(0.25), restTicks: seconds(0.4) };
const HOP = { height: px(100), highHeight: px(150), restTicks: seconds(1.6) };

function heroAhead({ state }: World, actor: Actor, ahead: number, level: number): Hero | undefined {
  for (const hero of state.heroes) {
    const distance = (hero.x - actor.x) * actor.facing;
    if (distance > 0 && distance <= ahead && Math.abs(hero.y - actor.y) <= level && hero.status === 'playing')
      return hero;
  }
  return undefined;
}

/** Winds up, then fires the gun's volley. True once it is over. */
function shootVolley(
  world: World,
  actor: Actor,
  { shot, height, burst: [count, gapTicks] = [1, 1], fan = [0] }: Gun,
): boolean {
  if (actor.phase === 'windUp') {
    if (!isPhaseOver(actor)) return false;
    strike(world, actor, (count - 1) * gapTicks + FOLLOW_THROUGH_TICKS);
  }
  if (actor.ticksInPhase % gapTicks === 0 && actor.ticksInPhase < count * gapTicks) {
    for (const spread of fan) fire(world, actor, shot, height, spread);
  }
  return isPhaseOver(actor);
}

function noticesHero(world: World, actor: Actor, { reactTicks = 1, seesOtherHeights, height }: Gun): boolean {
  const hero = heroAhead(world, actor, SIGHT.ahead, seesOtherHeights ? SIGHT.otherHeights : SIGHT.level);
  if (!hero || roll(world.state, actor.id, reactTicks) !== 0) return false;
  const distance = Math.abs(hero.x - actor.x);
  const wallX = wallAhead(world, { x: actor.x, y: actor.y - height }, actor.facing, distance);
  return seesOtherHeights === true || Math.abs(wallX - actor.x) === distance;
}

export function gunner(world: World, actor: Actor): void {
  const { gun, turnTicks = GUNNER_TURN_TICKS } = ACTORS[actor.kind];
  if (!gun) return;
  if (actor.phase !== 'move') {
    standStill(world, actor);
    if (shootVolley(world, actor, gun)) enterPhase(actor, 'move');
  } else if (noticesHero(world, actor, gun)) {
    windUp(world, actor);
  } else {
    if (roll(world.state, actor.id, turnTicks, 1) === 0) actor.facing = opposite(actor.facing);
    patrol(world, actor);
  }
}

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

/** It does not turn as it winds up: jumping over it is the answer. */
export function biter(world: World, actor: Actor): void {
  if (actor.phase === 'move') {
    patrol(world, actor);
    if (heroAhead(world, actor, BITE.sight, SIGHT.level)) windUp(world, actor);
    return;
  }
  standStill(world, actor);
  if (actor.phase === 'attack') {
    const { width, height } = ACTORS[actor.kind];
    const jaws = actor.x + actor.facing * (width / 2 + BITE.reach);
    const [left, right] = [Math.min(actor.x, jaws), Math.max(actor.x, jaws)];
    hurtHeroesTouching(world, { left, right, top: actor.y - height, bottom: actor.y }, BITE.damage);
  }
  if (!isPhaseOver(actor)) return;
  if (actor.phase === 'windUp') strike(world, actor, BITE.ticks);
  else if (actor.phase === 'attack') enterPhase(actor, 'rest', BITE.restTicks);
  else enterPhase(actor, 'move');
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
