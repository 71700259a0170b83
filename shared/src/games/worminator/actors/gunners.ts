import { seconds } from '../../../engine/time.ts';
import { cueActor } from '../announce.ts';
import { isWithin } from '../box.ts';
import { hitBox } from '../combat/targets.ts';
import type { Actor, Hero, World } from '../state.ts';
import type { Gun } from '../tables/actor-kind.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO } from '../tables/hero.ts';
import { SHOTS } from '../tables/shots.ts';
import { px } from '../units.ts';
import { aimAt, fire, lineOfAim, lobAtAim, muzzleOfActor, sagOf, strike, WIND_UP_TICKS, windUp } from './attacks.ts';
import { hunter, isOnSameFloor, standDown } from './hunting.ts';
import { isPhaseOver } from './phases.ts';
import { canSee, face, isLineClear, SIGHT, takeCover } from './senses.ts';
import { standStill } from './walking.ts';

export const FOLLOW_THROUGH_TICKS = seconds(0.3);
/** A shot from another floor is less expected, so its line is shown for longer. */
const AIMED_WIND_UP_TICKS = seconds(0.5);
/** A sniper's laser follows a hero, and then holds still for long enough to jump, duck or step out of it. */
export const LASER = { followTicks: seconds(0.8), lockTicks: seconds(0.45), belowCrown: px(8) };
/** A lobber does not throw at its own feet. */
const LOB = { windUpTicks: seconds(0.45), leastRange: px(56), aboveFeet: px(6) };

/** Winds up, then fires the gun's volley. True once it is over. */
export function shootVolley(world: World, actor: Actor, gun: Gun): boolean {
  const { shot, height, aims, burst: [count, gapTicks] = [1, 1], fan = [0] } = gun;
  if (actor.phase === 'windUp') {
    if (!isPhaseOver(actor)) return false;
    strike(world, actor, (count - 1) * gapTicks + FOLLOW_THROUGH_TICKS);
  }
  if (actor.ticksInPhase % gapTicks === 0 && actor.ticksInPhase < count * gapTicks) {
    const angle = aims ? lineOfAim(actor, height).angle : undefined;
    for (const spread of fan) fire(world, actor, shot, height, spread, actor.facing, angle);
  }
  return isPhaseOver(actor);
}

/** One that takes cover when hurt also reloads there. */
function reload(world: World, actor: Actor): void {
  standDown(world, actor);
  if (ACTORS[actor.kind].mind?.flinch === 'cover') takeCover(world, actor, actor.reloadTicks);
}

/** Along its own floor it fires level, which a hero can duck. Its aim is fixed as it starts to wind up. */
export const gunner = hunter({
  begin(world, actor, hero) {
    const { gun } = ACTORS[actor.kind];
    const isLevel = isOnSameFloor(actor, hero);
    if (!gun || !(isLevel || gun.aims) || Math.abs(hero.x - actor.x) > (gun.reach ?? SIGHT.width)) return false;
    if (!canSee(world, actor, hero)) return false;
    if (isLevel) aimAt(actor, actor.x + actor.facing * SIGHT.width, actor.y - gun.height);
    else aimAt(actor, hero.x, hero.y - HERO.height / 2);
    windUp(world, actor, isLevel ? WIND_UP_TICKS : AIMED_WIND_UP_TICKS);
    return true;
  },
  carryOn(world, actor) {
    const { gun } = ACTORS[actor.kind];
    standStill(world, actor);
    if (gun && shootVolley(world, actor, gun)) reload(world, actor);
  },
});

function trainLaser(actor: Actor, hero: Hero): void {
  face(actor, hero);
  aimAt(actor, hero.x, hitBox(hero).top + LASER.belowCrown);
}

/** A hero who gets out of its sight before the laser locks makes it start again. */
export const sniper = hunter({
  begin(world, actor, hero) {
    if (!canSee(world, actor, hero)) return false;
    trainLaser(actor, hero);
    windUp(world, actor, LASER.followTicks + LASER.lockTicks);
    return true;
  },
  carryOn(world, actor) {
    const { gun } = ACTORS[actor.kind];
    const hero = world.state.heroes[actor.quarry];
    standStill(world, actor);
    if (actor.phase !== 'windUp' || actor.ticksInPhase > LASER.followTicks) {
      if (gun && shootVolley(world, actor, gun)) standDown(world, actor);
    } else if (hero?.status !== 'playing' || !canSee(world, actor, hero)) {
      standDown(world, actor);
    } else {
      trainLaser(actor, hero);
      if (actor.ticksInPhase === LASER.followTicks) cueActor(world, actor, 'lockedOn');
    }
  },
});

/** It needs no sight of a hero, only room for the arc, so a low wall is no shelter from it. */
export const lobber = hunter({
  begin(world, actor, hero) {
    const { gun } = ACTORS[actor.kind];
    if (!gun || !hero.isOnGround || !isWithin(actor, hero, SIGHT)) return false;
    if (Math.abs(hero.x - actor.x) < LOB.leastRange) return false;
    const hand = muzzleOfActor(actor, gun.height);
    const mark = { x: hero.x, y: hero.y - LOB.aboveFeet };
    const peak = { x: (hand.x + mark.x) >> 1, y: ((hand.y + mark.y) >> 1) - (sagOf(gun.shot) >> 2) };
    if (!isLineClear(world, hand, peak) || !isLineClear(world, peak, mark)) return false;
    aimAt(actor, mark.x, mark.y);
    windUp(world, actor, LOB.windUpTicks);
    return true;
  },
  carryOn(world, actor) {
    const { gun } = ACTORS[actor.kind];
    standStill(world, actor);
    if (!gun || !isPhaseOver(actor)) return;
    if (actor.phase === 'attack') {
      standDown(world, actor);
      return;
    }
    // It watches the throw until it lands, and its mark is shown for as long.
    strike(world, actor, SHOTS[gun.shot].lifeTicks);
    lobAtAim(world, actor, gun.shot, gun.height);
  },
});
