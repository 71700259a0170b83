import { angleOf, cosine, FULL_TURN, HALF_TURN, sine, turnBetween, UNIT } from '../../../engine/angles.ts';
import { clamp, scale, toInteger } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { announce } from '../announce.ts';
import { isWithin, type Point, squareAround } from '../box.ts';
import { roll } from '../chance.ts';
import { Cheat } from '../controls.ts';
import { hasFallenOut } from '../heroes/motion.ts';
import { stopsShot } from '../physics.ts';
import { nearestHero } from '../queries.ts';
import type { Shot, World } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { HERO, JUMP } from '../tables/hero.ts';
import { BFG_RAYS, SHOTS, type ShotId, type ShotKind } from '../tables/shots.ts';
import { Way } from '../tables/tiles.ts';
import { type Direction, px } from '../units.ts';
import { breakWallsAt, explode } from './blasts.ts';
import { hurtActor, hurtHero } from './damage.ts';
import { canStrike, isHeroId, isHeroIn, isTarget, isTargetIn } from './targets.ts';

/** With this many in the air, enemies hold their fire. Heroes' shots are bounded by their rate and their life. */
const MAX_SHOTS = 96;
const WEAVE = { height: px(10), cycleTicks: seconds(0.4) };
const MORTAR_EXTRA_TICKS = seconds(1.6);
/** A missile turns slowly enough to be jumped, and to be led into a wall. */
const HOMING_TURN = FULL_TURN / 240;
/** A shot's bounces are told apart only this finely, so that one keeps its key if a rollback moves it a little. */
const RICOCHETS = { keys: 32, ticksPerKey: 16 };
const DRAIN_REACH = { width: BFG_RAYS.reach, height: BFG_RAYS.reach };

export interface Launch extends Point {
  id: number;
  kind: ShotId;
  owner: number;
  facing: Direction;
  /** Where it is aimed, if not level. 0 is right, and a quarter turn is down. */
  angle?: number;
  /** A speed across its path, which for a level shot is downward. For a weaving shot, its side. */
  spread: number;
}

/** Adds to a shot's speed along its heading, and across it towards the ground. */
function push(shot: Shot, along: number, across: number): void {
  const [right, down] = [cosine(shot.heading), sine(shot.heading)];
  const sideways = right < 0 ? -across : across;
  shot.vx = toInteger(shot.vx + scale(along, right, UNIT) - scale(sideways, down, UNIT));
  shot.vy = toInteger(shot.vy + scale(along, down, UNIT) + scale(sideways, right, UNIT));
}

export function launchShot({ state }: World, { id, kind, owner, x, y, facing, angle, spread }: Launch): void {
  if (!isHeroId(owner) && state.shots.length >= MAX_SHOTS) return;
  const { speed, lift = 0, flight } = SHOTS[kind];
  const heading = angle ?? (facing > 0 ? 0 : HALF_TURN);
  const quirk = flight === 'bounce' ? roll(state, id, MORTAR_EXTRA_TICKS) : flight === 'weave' ? spread : 0;
  // What is aimed at the ground is thrown there, not lobbed.
  const vy = sine(heading) > 0 ? 0 : -lift;
  const shot = { id, kind, owner, x: toInteger(x), y: toInteger(y), vx: 0, vy, heading, age: 0, quirk };
  push(shot, speed, flight === 'weave' ? 0 : spread);
  state.shots.push(shot);
}

function weaveOffset(age: number): number {
  return scale(WEAVE.height, sine(scale(FULL_TURN, age, WEAVE.cycleTicks)), UNIT);
}

function weave(shot: Shot, speed: number): void {
  shot.vx = 0;
  shot.vy = 0;
  push(shot, speed, (weaveOffset(shot.age + 1) - weaveOffset(shot.age)) * shot.quirk);
}

function speedUp(shot: Shot, gain: number, topSpeed: number): void {
  const speed = scale(shot.vx, cosine(shot.heading), UNIT) + scale(shot.vy, sine(shot.heading), UNIT);
  push(shot, clamp(topSpeed - speed, 0, gain), 0);
}

function home({ state }: World, shot: Shot, speed: number): void {
  const hero = nearestHero(state, shot);
  if (!hero) return;
  const heading = angleOf(shot.vx, shot.vy);
  const wanted = angleOf(hero.x - shot.x, hero.y - HERO.height / 2 - shot.y);
  const turned = heading + clamp(turnBetween(heading, wanted), -HOMING_TURN, HOMING_TURN);
  shot.vx = scale(speed, cosine(turned), UNIT);
  shot.vy = scale(speed, sine(turned), UNIT);
}

function drain(world: World, shot: Shot, damage: number): void {
  for (const actor of world.state.actors) {
    const isInReach = isTarget(actor) && isWithin(actor, shot, DRAIN_REACH);
    if (isInReach && isKillable(ACTORS[actor.kind])) hurtActor(world, actor, damage, shot.owner, true);
  }
}

function steer(world: World, shot: Shot, { gain, topSpeed = 0, gravity, flight, speed }: ShotKind): void {
  if (gain) speedUp(shot, gain, topSpeed);
  if (gravity) shot.vy = Math.min(shot.vy + gravity, 2 * JUMP.topFallSpeed);
  if (flight === 'weave') weave(shot, speed);
  else if (flight === 'home') home(world, shot, speed);
  else if (flight === 'drain') drain(world, shot, BFG_RAYS.damagePerTick);
}

function burst(world: World, shot: Shot, { blast, flight }: ShotKind): void {
  if (flight === 'drain') drain(world, shot, BFG_RAYS.lastDamage);
  if (blast) explode(world, shot.id, shot, blast, shot.owner);
}

function strikeBody(world: World, shot: Shot, kind: ShotKind): boolean {
  const { actors, heroes } = world.state;
  const box = squareAround(shot.x, shot.y, kind.size);
  const actor = isHeroId(shot.owner) ? actors.find((each) => isTargetIn(each, box)) : undefined;
  const hero = actor ? undefined : heroes.find((each) => canStrike(world, shot.owner, each) && isHeroIn(each, box));
  if (!actor && !hero) return false;
  if (actor && kind.damage > 0) hurtActor(world, actor, kind.damage, shot.owner);
  if (hero && kind.damage > 0) hurtHero(world, hero, kind.damage, kind.ignoresImmunity);
  burst(world, shot, kind);
  return true;
}

/** Moves it one axis at a time. True if it has met a wall that it does not bounce off. */
function fly(world: World, shot: Shot, kind: ShotKind): boolean {
  const bounces = kind.flight === 'bounce';
  const meetsSide = shot.vx !== 0 && stopsShot(world, shot.x + shot.vx, shot.y, shot.vx > 0 ? Way.Right : Way.Left);
  if (meetsSide && bounces) shot.vx = -shot.vx;
  else shot.x += shot.vx;
  if (meetsSide && !bounces) return true;

  const meetsFloor = shot.vy !== 0 && stopsShot(world, shot.x, shot.y + shot.vy, shot.vy > 0 ? Way.Down : Way.Up);
  if (meetsFloor && bounces) shot.vy = -shot.vy;
  else shot.y += shot.vy;
  if (bounces && (meetsSide || meetsFloor)) ricochet(world, shot);
  return meetsFloor && !bounces;
}

function ricochet(world: World, shot: Shot): void {
  const key = shot.id * RICOCHETS.keys + Math.floor(shot.age / RICOCHETS.ticksPerKey);
  announce(world, key, shot, { type: 'ricochet', shot: shot.kind });
}

/** True while it is still in the air. */
function stepShot(world: World, shot: Shot): boolean {
  if (world.state.cheats & Cheat.Freeze && !isHeroId(shot.owner)) return true;
  const kind = SHOTS[shot.kind];
  steer(world, shot, kind);
  shot.age++;
  if (fly(world, shot, kind)) {
    if (kind.breaksWalls) breakWallsAt(world, shot, shot.heading, kind.blast);
    if (!kind.blast || kind.flight === 'home') ricochet(world, shot);
    if (kind.flight !== 'home') burst(world, shot, kind);
    return false;
  }
  if (strikeBody(world, shot, kind) || hasFallenOut(world, shot)) return false;
  if (kind.flight !== 'bounce' && !kind.hasFuse) return shot.age < kind.lifeTicks;
  if (shot.age < kind.lifeTicks + shot.quirk) return true;
  burst(world, shot, kind);
  return false;
}

export function stepShots(world: World): void {
  const { state } = world;
  if (state.shots.length > 0) state.shots = state.shots.filter((shot) => stepShot(world, shot));
}
