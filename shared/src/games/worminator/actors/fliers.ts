import { angleOf, cosine, FULL_TURN, sine, UNIT } from '../../../engine/angles.ts';
import { approach, clamp, scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { cueDeed } from '../announce.ts';
import { isWithin, type Point } from '../box.ts';
import { land, moveAcross, moveVertically } from '../physics.ts';
import { isInAFight } from '../queries.ts';
import { placedById } from '../stage.ts';
import type { Actor, Hero, World } from '../state.ts';
import type { ActorKind, Mind, Rush } from '../tables/actor-kind.ts';
import { ACTORS } from '../tables/actors.ts';
import { isWater } from '../terrain.ts';
import { cellOf, px, pxPerSecondSquared } from '../units.ts';
import { aimAt, strike, windUp } from './attacks.ts';
import { standDown } from './hunting.ts';
import { isFenced, LEASH, staysOf } from './leaping.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { canSee, face, isLooking, perceive } from './senses.ts';
import { HULLS, ownShare } from './walking.ts';

// Enemies that hunt on the wing. One circles a hero, marks where they are, and swoops there in a straight line.

const GAIN = pxPerSecondSquared(640);
/** It slows as it nears its goal, at a rate that would bring it there in this many steps. */
const EASING_TICKS = 12;
const CIRCLE_TICKS = seconds(4);
/** Until it notices anyone, it drifts this far from its place. */
const ROOST = { across: px(20), down: px(6) };
/** A swoop that ends this near above a floor ends in it. */
const GRAZE = px(8);

/** Moves by its velocity. It passes ledges, but keeps out of walls, fences and water. True if it met one. */
function flap(world: World, actor: Actor): boolean {
  const hull = HULLS[actor.kind];
  const front = actor.x + actor.vx + Math.sign(actor.vx) * (hull.width >> 1);
  const isBarred = isFenced(world, front, actor.y) || isWater(world, cellOf(front), cellOf(actor.y - 1));
  const meetsSide = isBarred || moveAcross(world, actor, hull, actor.vx);
  const isOverWater = actor.vy > 0 && isWater(world, cellOf(actor.x), cellOf(actor.y + actor.vy));
  return isOverWater || moveVertically(world, actor, hull, actor.vy, true) || meetsSide;
}

function steer(world: World, actor: Actor, x: number, y: number, speed: number): void {
  actor.vx = approach(actor.vx, clamp(scale(x - actor.x, 1, EASING_TICKS), -speed, speed), GAIN);
  actor.vy = approach(actor.vy, clamp(scale(y - actor.y, 1, EASING_TICKS), -speed, speed), GAIN);
  flap(world, actor);
}

/** Each has its own place in the circle, so that a swarm is a cloud. */
function angleOfCircle({ state }: World, actor: Actor): number {
  return scale(FULL_TURN, state.time % CIRCLE_TICKS, CIRCLE_TICKS) + ownShare(actor, 0, FULL_TURN * 3);
}

function roost(world: World, actor: Actor, post: Point): void {
  const angle = angleOfCircle(world, actor);
  const [x, y] = [scale(ROOST.across, sine(angle), UNIT), scale(ROOST.down, cosine(3 * angle), UNIT)];
  steer(world, actor, post.x + x, post.y + y, ACTORS[actor.kind].speed);
  if (actor.vx !== 0) actor.facing = actor.vx > 0 ? 1 : -1;
}

function circle(world: World, actor: Actor, { hover }: ActorKind, mind: Mind, post: Point, hero: Hero): void {
  if (!hover) return;
  const angle = angleOfCircle(world, actor);
  const [low, high] = hover.heights;
  // It keeps to the side that it is on, so that it crosses a hero only by attacking.
  const side = actor.x < hero.x ? -1 : 1;
  const x = hero.x + side * (hover.across + scale(hover.across >> 2, sine(angle), UNIT));
  const y = hero.y - ((low + high) >> 1) + scale((high - low) >> 1, cosine(2 * angle), UNIT);
  const tether = isInAFight(world, hero) && isInAFight(world, post) ? hero : post;
  const leashedX = clamp(x, tether.x - LEASH.width, tether.x + LEASH.width);
  steer(world, actor, leashedX, clamp(y, tether.y - LEASH.height, tether.y + LEASH.height), mind.chaseSpeed);
}

function prowl(world: World, actor: Actor, kind: ActorKind, mind: Mind, rush: Rush): void {
  const post = placedById(world.stage, actor.post) ?? actor;
  const hero = perceive(world, actor, mind);
  if (hero && !staysOf(world, actor)) circle(world, actor, kind, mind, post, hero);
  else roost(world, actor, post);
  if (!hero) return;
  face(actor, hero);
  if (actor.phase !== 'move' || actor.reloadTicks > 0 || !isLooking(world.state, actor)) return;
  if (!isWithin(actor, hero, { width: rush.reach, height: rush.reach }) || !canSee(world, actor, hero)) return;
  aimAt(actor, hero.x, hero.y);
  windUp(world, actor, rush.windUpTicks);
}

function swoop(world: World, actor: Actor, { recoveryTicks }: Rush): void {
  const hasStruck = flap(world, actor);
  const hasArrived = (actor.aimX - actor.x) * actor.vx + (actor.aimY - actor.y) * actor.vy <= 0;
  if (!hasStruck && !hasArrived && !isPhaseOver(actor)) return;
  // Feet that have just passed through a ledge are put back on it.
  const spot = { x: actor.x, y: actor.y - GRAZE };
  if (recoveryTicks > 0 && land(world, spot, HULLS[actor.kind], 2 * GRAZE)) {
    actor.y = spot.y;
    enterPhase(actor, 'stunned', recoveryTicks);
    cueDeed(world, actor, 'slammed');
  } else standDown(world, actor);
}

export function swooper(world: World, actor: Actor): void {
  const kind = ACTORS[actor.kind];
  const { mind, rush } = kind;
  if (!mind || !rush) return;
  if (actor.reloadTicks > 0) actor.reloadTicks--;
  if (actor.phase === 'move') prowl(world, actor, kind, mind, rush);
  else if (actor.phase === 'attack') swoop(world, actor, rush);
  else {
    actor.vx = 0;
    actor.vy = 0;
    if (!isPhaseOver(actor)) return;
    if (actor.phase === 'startled') enterPhase(actor, 'move');
    else if (actor.phase === 'stunned') standDown(world, actor);
    else {
      const angle = angleOf(actor.aimX - actor.x, actor.aimY - actor.y);
      actor.vx = scale(rush.speed, cosine(angle), UNIT);
      actor.vy = scale(rush.speed, sine(angle), UNIT);
      strike(world, actor, rush.ticks);
    }
  }
}
