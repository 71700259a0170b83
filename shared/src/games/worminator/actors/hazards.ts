import { approach, scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { cueActor, cueDeed } from '../announce.ts';
import { isWithin } from '../box.ts';
import { rollBetween } from '../chance.ts';
import { killActor } from '../combat/damage.ts';
import { actorBox } from '../combat/targets.ts';
import { moveAcross, moveUp } from '../physics.ts';
import { quake } from '../quake.ts';
import { placedById } from '../stage.ts';
import type { Actor, World } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { JUMP } from '../tables/hero.ts';
import { px, pxPerSecond, pxPerSecondSquared } from '../units.ts';
import { hurtHeroesTouching, strike, windUp } from './attacks.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { HULLS, patrol, sink, standStill } from './walking.ts';

/** The pause between burns is this and the wind-up. */
const FLAME = { burnTicks: seconds(0.6), restTicks: [seconds(0.3), seconds(0.9)] } as const;
/** A stamper trembles at the top of its stroke, and its sole is what hurts. */
const STAMP = { hangTicks: seconds(0.3), soleHeight: px(16) };
/** A bomb lets go while a hero is still clear of its blast, so that they see it fall. */
const BOMB_SIGHT = { width: px(144), height: px(320) };
const BOULDER_LEAST_BOUNCE = pxPerSecond(120);
const ROCKET_GAIN = pxPerSecondSquared(256);

export function flameJet(world: World, actor: Actor): void {
  if (!isPhaseOver(actor)) return;
  if (actor.phase === 'rest') windUp(world, actor);
  else if (actor.phase === 'windUp') strike(world, actor, FLAME.burnTicks);
  else enterPhase(actor, 'rest', rollBetween(world.state, actor.id, FLAME.restTicks));
}

/** It is placed at its lowest. */
export function stamper(world: World, actor: Actor): void {
  const { stroke, touch } = ACTORS[actor.kind];
  const floor = placedById(world.stage, actor.id)?.y;
  if (!stroke || floor === undefined) return;
  const { phase, ticksInPhase, timer } = actor;
  const lift = timer > 0 ? scale(stroke.height, ticksInPhase, timer) : 0;
  if (phase === 'move') actor.y = Math.min(actor.y, floor - lift);
  if (phase === 'attack') {
    const top = actor.y - STAMP.soleHeight;
    actor.y = floor - stroke.height + lift;
    hurtHeroesTouching(world, { ...actorBox(actor), top }, touch);
  }
  if (!isPhaseOver(actor)) return;
  if (phase === 'move' && timer > 0) windUp(world, actor, STAMP.hangTicks);
  else if (phase === 'windUp') strike(world, actor, stroke.slamTicks);
  else if (phase !== 'attack') enterPhase(actor, 'move', stroke.riseTicks);
  else {
    cueActor(world, actor, 'slammed');
    quake(world.state, stroke.quakeTicks);
    enterPhase(actor, 'rest', rollBetween(world.state, actor.id, stroke.restTicks));
  }
}

export function boulder(world: World, actor: Actor): void {
  if (actor.phase !== 'attack') {
    standStill(world, actor);
    return;
  }
  const { speed } = ACTORS[actor.kind];
  const fallSpeed = actor.vy;
  actor.vx = actor.facing * speed;
  if (moveAcross(world, actor, HULLS[actor.kind], actor.vx)) enterPhase(actor, 'rest');
  if (sink(world, actor) && fallSpeed >= BOULDER_LEAST_BOUNCE) {
    actor.vy = -(fallSpeed >> 1);
    cueDeed(world, actor, 'slammed');
  }
}

export function bomb(world: World, actor: Actor): void {
  if (actor.phase === 'move') {
    const isSighted = world.state.heroes.some((hero) => hero.status === 'playing' && isWithin(hero, actor, BOMB_SIGHT));
    if (isSighted) strike(world, actor, 0);
  } else if (actor.phase === 'attack') {
    // It falls at half the usual rate.
    actor.vy -= JUMP.gravity >> 1;
    if (sink(world, actor)) killActor(world, actor);
  }
}

export function mine(world: World, actor: Actor): void {
  if (actor.phase === 'off' && isPhaseOver(actor)) enterPhase(actor, 'move');
  if (actor.phase === 'move' && ACTORS[actor.kind].speed > 0) patrol(world, actor);
  else standStill(world, actor);
}

export function giantRocket(world: World, actor: Actor): void {
  if (actor.health > 0) return;
  if (actor.phase !== 'attack') strike(world, actor, 0);
  actor.vy = approach(actor.vy, -ACTORS[actor.kind].speed, ROCKET_GAIN);
  if (moveUp(world, actor, HULLS[actor.kind], -actor.vy)) killActor(world, actor);
}
