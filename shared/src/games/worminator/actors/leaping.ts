import { cueDeed } from '../announce.ts';
import { isWithin, type Point, type Size } from '../box.ts';
import { floorIn, type Hull, moveAcross } from '../physics.ts';
import { isInAFight } from '../queries.ts';
import { placedById } from '../stage.ts';
import type { Actor, Mover, View, World } from '../state.ts';
import { leapSpeed } from '../tables/hero.ts';
import { TILES } from '../tables/tiles.ts';
import { isWater, type Terrain, tileAt } from '../terrain.ts';
import { cellOf, px, pxPerSecond, TILE } from '../units.ts';
import { enterPhase } from './phases.ts';
import { fall, HULLS, isFooting } from './walking.ts';

// Enemies have no map of a level. Before one leaves its ledge it tries the leap out with the real physics, and takes it
// only if it lands safely and nearer to its quarry. That works in any level, and costs nothing until it is needed.

export const LEAP_SPEED = pxPerSecond(136);
/** No enemy leaps or flies further than this from where it was placed, except within a fight's room. */
export const LEASH: Size = { width: px(384), height: px(224) };

/** `across` is a speed in the way that it faces, and `up` its speed off the ground. With none, it drops through. */
export interface Leap {
  across: number;
  up: number;
}

/** As high as a hero jumps. */
const HIGH = leapSpeed(px(68));
const DROP: Leap = { across: 0, up: 0 };
const CLIMB: Leap = { across: 0, up: HIGH };
const VAULT: Leap = { across: LEAP_SPEED, up: HIGH };
/** Off an edge, over a step or a short gap, and over a long one. */
const WAYS_ON: readonly Leap[] = [
  { across: LEAP_SPEED >> 1, up: leapSpeed(px(4)) },
  { across: LEAP_SPEED, up: leapSpeed(px(24)) },
  VAULT,
];
const DODGE: Leap = { across: 0, up: leapSpeed(px(44)) };
const LONGEST_FLIGHT_TICKS = 90;
const HIGHEST_LEDGE_TILES = 4;
/** A vault peaks about this far ahead. */
const VAULT_TILES = 4;
/** A leap must gain this much, so that two ledges as good as each other are not hopped between for ever. */
const LEAST_GAIN = px(12);
/** A hero's floor matters this many times more than their distance along it. */
const HEIGHT_WEIGHT = 3;

export function staysOf({ stage }: Terrain, { post }: Actor) {
  return placedById(stage, post)?.object.stays;
}

export function takeOff(body: Mover, facing: number, { across, up }: Leap): void {
  body.vx = across === 0 ? 0 : facing * across;
  body.vy = 0 - up;
  body.isOnGround = false;
  // Feet that are just below a ledge's top no longer stand on it.
  if (up === 0) body.y++;
}

/** One step of a leap. It keeps pressing on past a wall. True once it has landed. */
export function soar(terrain: Terrain, body: Mover, hull: Hull): boolean {
  moveAcross(terrain, body, hull, body.vx);
  return fall(terrain, body, hull);
}

export function isFenced(terrain: Terrain, x: number, feet: number): boolean {
  const column = cellOf(x);
  const row = cellOf(feet - 1);
  return tileAt(terrain, column, row) === TILES.fence || tileAt(terrain, column, row - 1) === TILES.fence;
}

function isDeadly(terrain: Terrain, x: number, y: number): boolean {
  return tileAt(terrain, cellOf(x), cellOf(y)).damage > 0 || isWater(terrain, cellOf(x), cellOf(y));
}

/** Where a leap would end, unless it crosses a fence, meets harm or water, or leaves a ledge that the enemy must stay on. */
export function landingOf(terrain: Terrain, actor: Actor, leap: Leap): Point | null {
  const stays = staysOf(terrain, actor);
  if (stays === 'spot') return null;
  const hull = HULLS[actor.kind];
  const body: Mover = { x: actor.x, y: actor.y, vx: 0, vy: 0, isOnGround: false };
  takeOff(body, actor.facing, leap);
  const front = Math.sign(body.vx) * (hull.width >> 1);
  for (let tick = 0; tick < LONGEST_FLIGHT_TICKS; tick++) {
    const hasLanded = soar(terrain, body, hull);
    // A fence is a line that may not be jumped over either.
    if (isFenced(terrain, body.x + front, actor.y) || isFenced(terrain, body.x + front, body.y)) return null;
    if (!hasLanded) continue;
    const isAllowed = stays !== 'ledge' || body.y === actor.y;
    return isAllowed && !isDeadly(terrain, body.x, body.y - 1) && !isDeadly(terrain, body.x, body.y) ? body : null;
  }
  return null;
}

function leapOff(world: World, actor: Actor, leap: Leap): void {
  takeOff(actor, actor.facing, leap);
  enterPhase(actor, 'leap');
  cueDeed(world, actor, 'leapt');
}

function remoteness(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + HEIGHT_WEIGHT * Math.abs(to.y - from.y);
}

function isOnLeash(view: View, actor: Actor, place: Point): boolean {
  return isWithin(place, placedById(view.stage, actor.post) ?? actor, LEASH) || isInAFight(view, place);
}

function tryLeap(world: World, actor: Actor, leap: Leap, goal: Point): boolean {
  const landing = staysOf(world, actor) ? null : landingOf(world, actor, leap);
  if (!landing || remoteness(landing, goal) > remoteness(actor, goal) - LEAST_GAIN) return false;
  const isStuckAtEdge = landing.y === actor.y && Math.abs(landing.x - actor.x) < 2 * TILE;
  if (isStuckAtEdge || !isOnLeash(world, actor, landing)) return false;
  leapOff(world, actor, leap);
  return true;
}

/** For one that has met a wall or a drop. True if it has found a way on. */
export function leapOn(world: World, actor: Actor, goal: Point): boolean {
  return WAYS_ON.some((leap) => tryLeap(world, actor, leap, goal));
}

function hasLedgeAbove(terrain: Terrain, { y }: Point, column: number): boolean {
  for (let row = cellOf(y) - 2; row >= cellOf(y) - HIGHEST_LEDGE_TILES; row--) {
    if (isFooting(terrain, column, row) && !isFooting(terrain, column, row - 1)) return true;
  }
  return false;
}

/** Jumps to a ledge overhead or drops through the one underfoot, whichever leads to the goal's floor. */
export function changeFloor(world: World, actor: Actor, goal: Point): boolean {
  if (goal.y > actor.y) {
    const isHeldUp = floorIn(world, actor.x, HULLS[actor.kind], cellOf(actor.y), true) !== null;
    return !isHeldUp && actor.y === cellOf(actor.y) * TILE && tryLeap(world, actor, DROP, goal);
  }
  const column = cellOf(actor.x);
  if (hasLedgeAbove(world, actor, column)) return tryLeap(world, actor, CLIMB, goal);
  return hasLedgeAbove(world, actor, column + actor.facing * VAULT_TILES) && tryLeap(world, actor, VAULT, goal);
}

/** Hops over a line of fire. */
export function dodge(world: World, actor: Actor): void {
  if (landingOf(world, actor, DODGE)) leapOff(world, actor, DODGE);
}
