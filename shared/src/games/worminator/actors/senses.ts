import { seconds } from '../../../engine/time.ts';
import { cueDeed } from '../announce.ts';
import { isWithin, type Point, type Size } from '../box.ts';
import { rollBetween } from '../chance.ts';
import { distanceToWall, lineBetween } from '../combat/lines.ts';
import { Cheat } from '../controls.ts';
import { nearestHero } from '../queries.ts';
import { type Actor, type Hero, NOBODY, type State, type World } from '../state.ts';
import type { Mind } from '../tables/actor-kind.ts';
import { ACTORS } from '../tables/actors.ts';
import type { Terrain } from '../terrain.ts';
import { px } from '../units.ts';
import { dodge } from './leaping.ts';
import { enterPhase } from './phases.ts';

// What an enemy with a mind notices, and its first answer. `hunting.ts` has what it does next.

/** Less than half a screen, so that nobody is attacked from out of view. */
export const SIGHT: Size = { width: px(240), height: px(112) };
/** It hears a hero this near behind it, and one who is firing as far as it can see. */
const HEARING = px(64);
/** Heroes and enemies look from, and are seen at, this height above their feet. */
const EYE_HEIGHT = px(20);
/** Each looks this often, and they take turns. */
const LOOK_TICKS = 8;
const STARTLE_TICKS = { noticing: seconds(0.25), called: seconds(0.45), arriving: seconds(0.5) };
/** Reinforcements know that somebody is about, and search for longer than any of them would remember. */
const SEARCH_TICKS = seconds(30);
const PANIC_REACH: Size = { width: px(96), height: px(48) };
const FLEE_TICKS = seconds(1.4);
const COVER_TICKS = seconds(0.9);

export function isLineClear(terrain: Terrain, from: Point, to: Point): boolean {
  const line = lineBetween(from, to);
  return distanceToWall(terrain, line) === line.length;
}

export function canSee(terrain: Terrain, actor: Actor, hero: Hero): boolean {
  if (!isWithin(actor, hero, SIGHT)) return false;
  const eyes = { x: actor.x, y: actor.y - Math.min(EYE_HEIGHT, ACTORS[actor.kind].height >> 1) };
  return isLineClear(terrain, eyes, { x: hero.x, y: hero.y - EYE_HEIGHT });
}

/** True on the steps in which it is this actor's turn to look about. */
export function isLooking({ time }: State, { id }: Actor): boolean {
  return (time + id) % LOOK_TICKS === 0;
}

/** The nearest hero in sight. The one that it already hunts counts as half as far, so that it does not dither. */
function heroInSight(world: World, actor: Actor): Hero | undefined {
  let nearest: Hero | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const hero of world.state.heroes) {
    if (hero.status !== 'playing') continue;
    const ahead = (hero.x - actor.x) * actor.facing;
    const isUnheard = actor.quarry === NOBODY && ahead < -HEARING && hero.cycleTicks === 0;
    const distance = (Math.abs(ahead) + Math.abs(hero.y - actor.y)) >> (hero.seat === actor.quarry ? 1 : 0);
    if (isUnheard || distance >= least || !canSee(world, actor, hero)) continue;
    nearest = hero;
    least = distance;
  }
  return nearest;
}

export function face(actor: Actor, { x }: Point): void {
  if (x !== actor.x) actor.facing = x > actor.x ? 1 : -1;
}

function startle(state: State, actor: Actor, mind: Mind, hero: Hero, ticks: number): void {
  actor.quarry = hero.seat;
  actor.memoryTicks = mind.memoryTicks;
  // A band that notices as one does not attack as one.
  if (actor.id !== actor.post) actor.reloadTicks = rollBetween(state, actor.id, [0, mind.reloadTicks[1]]);
  if (actor.phase !== 'move') return;
  if (mind.turnTicks === 0) face(actor, hero);
  enterPhase(actor, 'startled', ticks);
}

/** It shouts, and those in earshot come too. They do not pass the call on, so a level is not roused all at once. */
function notice(world: World, actor: Actor, mind: Mind, hero: Hero): void {
  const { state } = world;
  startle(state, actor, mind, hero, STARTLE_TICKS.noticing);
  cueDeed(world, actor, 'noticed');
  const earshot = { width: mind.callReach, height: mind.callReach >> 1 };
  for (const other of state.actors) {
    const otherMind = ACTORS[other.kind].mind;
    if (!otherMind || other.quarry !== NOBODY || other.health === 0 || !isWithin(actor, other, earshot)) continue;
    startle(state, other, otherMind, hero, STARTLE_TICKS.called);
    cueDeed(world, other, 'called');
  }
}

/** Looks, remembers and forgets, for one step. Returns the hero that it hunts. */
export function perceive(world: World, actor: Actor, mind: Mind): Hero | undefined {
  const { state } = world;
  const seen = isLooking(state, actor) ? heroInSight(world, actor) : undefined;
  if (seen && actor.quarry === NOBODY) notice(world, actor, mind, seen);
  if (seen) {
    actor.quarry = seen.seat;
    actor.memoryTicks = Math.max(actor.memoryTicks, mind.memoryTicks);
  }
  if (actor.quarry === NOBODY) return undefined;
  const quarry = state.heroes[actor.quarry];
  const hero = quarry?.status === 'playing' ? quarry : nearestHero(state, actor);
  if (hero && --actor.memoryTicks > 0) {
    actor.quarry = hero.seat;
    return hero;
  }
  actor.quarry = NOBODY;
  actor.memoryTicks = 0;
  cueDeed(world, actor, 'gaveUp');
  return undefined;
}

export function arriveHunting(state: State, actor: Actor): void {
  const { mind } = ACTORS[actor.kind];
  const hero = mind && nearestHero(state, actor);
  if (!mind || !hero) return;
  face(actor, hero);
  startle(state, actor, mind, hero, STARTLE_TICKS.arriving);
  actor.memoryTicks = SEARCH_TICKS;
}

export function takeCover(world: World, actor: Actor, ticks: number): void {
  enterPhase(actor, 'cover', ticks);
  cueDeed(world, actor, 'hid');
}

function flee(world: World, actor: Actor, from: Point): void {
  actor.facing = from.x > actor.x ? -1 : 1;
  enterPhase(actor, 'flee', FLEE_TICKS);
  cueDeed(world, actor, 'fled');
}

/** It has its feet on the ground, and has not yet committed to an attack. */
function isFreeToFlinch({ phase, isOnGround }: Actor): boolean {
  return isOnGround && (phase === 'move' || phase === 'startled');
}

export function feelHit(world: World, actor: Actor, attacker: Hero, healthBefore: number): void {
  const { mind, health } = ACTORS[actor.kind];
  if (!mind || world.state.cheats & Cheat.Freeze) return;
  if (actor.quarry === NOBODY) notice(world, actor, mind, attacker);
  actor.memoryTicks = Math.max(actor.memoryTicks, mind.memoryTicks);
  const nerve = health - Math.floor(health / 3);
  // An attack is seen through, but a medic leaves its patient.
  const isFree = isFreeToFlinch(actor) || actor.patient !== NOBODY;
  if (healthBefore <= nerve || actor.health > nerve || !isFree) return;
  actor.patient = NOBODY;
  if (mind.flinch === 'cover') takeCover(world, actor, COVER_TICKS);
  else if (mind.flinch === 'dodge') dodge(world, actor);
  else if (mind.flinch === 'flee') flee(world, actor, attacker);
}

export function witnessFall(world: World, fallen: Actor): void {
  const killer = world.state.heroes[fallen.blame];
  if (!killer || !ACTORS[fallen.kind].mind) return;
  for (const other of world.state.actors) {
    const panics = ACTORS[other.kind].mind?.panics && isFreeToFlinch(other);
    if (panics && isWithin(other, fallen, PANIC_REACH)) flee(world, other, killer);
  }
}
