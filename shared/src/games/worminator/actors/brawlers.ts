import { scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { cueDeed } from '../announce.ts';
import { killActor } from '../combat/damage.ts';
import type { Actor, Hero, World } from '../state.ts';
import type { Rush } from '../tables/actor-kind.ts';
import { ACTORS } from '../tables/actors.ts';
import { JUMP, leapSpeed } from '../tables/hero.ts';
import { bars, px } from '../units.ts';
import { aimAt, hurtHeroesTouching, strike, windUp } from './attacks.ts';
import { hunter, isOnSameFloor, standDown, stride } from './hunting.ts';
import { type Leap, landingOf, soar, takeOff } from './leaping.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { canSee, face } from './senses.ts';
import { HULLS, sink, standStill } from './walking.ts';

// Enemies that attack with their bodies. None turns or steers once it has begun to wind up: moving is the answer.

const BITE = { from: px(44), reach: px(16), damage: bars(2), ticks: seconds(0.25) };
const FUSE = { from: px(40), ticks: seconds(0.6) };
const ERUPTION_SPEED = leapSpeed(px(28));

function isInReach(world: World, actor: Actor, hero: Hero, reach: number): boolean {
  return isOnSameFloor(actor, hero) && Math.abs(hero.x - actor.x) <= reach && canSee(world, actor, hero);
}

/** Every kind with one of these behaviours has one. */
const rushOf = ({ kind }: Actor) => ACTORS[kind].rush as Rush;

function recover(actor: Actor): void {
  enterPhase(actor, 'stunned', rushOf(actor).recoveryTicks);
}

export const biter = hunter({
  begin(world, actor, hero) {
    if (!isInReach(world, actor, hero, BITE.from)) return false;
    windUp(world, actor);
    return true;
  },
  carryOn(world, actor) {
    standStill(world, actor);
    if (actor.phase === 'windUp') {
      if (isPhaseOver(actor)) strike(world, actor, BITE.ticks);
      return;
    }
    const { width, height } = ACTORS[actor.kind];
    const jaws = actor.x + actor.facing * (width / 2 + BITE.reach);
    const [left, right] = [Math.min(actor.x, jaws), Math.max(actor.x, jaws)];
    hurtHeroesTouching(world, { left, right, top: actor.y - height, bottom: actor.y }, BITE.damage);
    if (isPhaseOver(actor)) standDown(world, actor);
  },
});

/** Rushes along the floor, until its time is up or a wall or a drop stops it. */
export const charger = hunter({
  begin(world, actor, hero) {
    const { reach, windUpTicks } = rushOf(actor);
    if (!isInReach(world, actor, hero, reach)) return false;
    windUp(world, actor, windUpTicks);
    return true;
  },
  carryOn(world, actor) {
    const { speed, ticks } = rushOf(actor);
    if (actor.phase === 'windUp') {
      standStill(world, actor);
      if (isPhaseOver(actor)) strike(world, actor, ticks);
      return;
    }
    if (!stride(world, actor, actor.facing * speed) || isPhaseOver(actor)) recover(actor);
    sink(world, actor);
  },
});

/** The arc that comes down on the point that it has aimed at, high enough to run under. */
function pounceOf(actor: Actor): Leap {
  const { ticks, speed } = rushOf(actor);
  return { across: Math.min(speed, scale(Math.abs(actor.aimX - actor.x), 1, ticks)), up: (JUMP.gravity * ticks) >> 1 };
}

export const pouncer = hunter({
  begin(world, actor, hero) {
    const { reach, windUpTicks } = rushOf(actor);
    if (!isInReach(world, actor, hero, reach)) return false;
    aimAt(actor, hero.x, actor.y);
    // Where a pounce is not safe it springs on the spot, which still hurts a hero who is on top of it.
    if (!landingOf(world, actor, pounceOf(actor))) aimAt(actor, actor.x, actor.y);
    windUp(world, actor, windUpTicks);
    return true;
  },
  carryOn(world, actor) {
    if (actor.phase === 'attack') {
      if (soar(world, actor, HULLS[actor.kind])) recover(actor);
      return;
    }
    standStill(world, actor);
    if (!isPhaseOver(actor)) return;
    strike(world, actor, 0);
    takeOff(actor, actor.facing, pounceOf(actor));
  },
});

/** Follows a hero under the floor. True once it is beneath them, or can go no further. */
function tunnel(world: World, actor: Actor): boolean {
  const { speed } = rushOf(actor);
  const hero = world.state.heroes[actor.quarry] ?? actor;
  face(actor, hero);
  const hasArrived = Math.abs(hero.x - actor.x) <= speed || !stride(world, actor, actor.facing * speed);
  sink(world, actor);
  return hasArrived || isPhaseOver(actor);
}

export const burrower = hunter({
  begin(world, actor, hero) {
    const { reach, ticks } = rushOf(actor);
    if (!isInReach(world, actor, hero, reach)) return false;
    enterPhase(actor, 'burrowed', ticks);
    cueDeed(world, actor, 'hid');
    return true;
  },
  carryOn(world, actor) {
    if (actor.phase === 'burrowed') {
      if (tunnel(world, actor)) windUp(world, actor, rushOf(actor).windUpTicks);
    } else if (actor.phase === 'attack') {
      if (sink(world, actor)) recover(actor);
    } else {
      standStill(world, actor);
      if (!isPhaseOver(actor)) return;
      strike(world, actor, 0);
      actor.vy = -ERUPTION_SPEED;
    }
  },
});

/** Its blast is its death, so a shot sets it off just as well, among whoever is beside it. */
export const sapper = hunter({
  begin(world, actor, hero) {
    if (!isInReach(world, actor, hero, FUSE.from)) return false;
    windUp(world, actor, FUSE.ticks);
    return true;
  },
  carryOn(world, actor) {
    standStill(world, actor);
    if (isPhaseOver(actor)) killActor(world, actor);
  },
});
