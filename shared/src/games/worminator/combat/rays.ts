import { announce } from '../announce.ts';
import type { Box, Point } from '../box.ts';
import { rollBetween } from '../chance.ts';
import { stopsShot } from '../physics.ts';
import type { Actor, Hero, View, World } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO, TANK } from '../tables/hero.ts';
import { Way } from '../tables/tiles.ts';
import type { Ray } from '../tables/weapons.ts';
import type { Terrain } from '../terrain.ts';
import { cellOf, type Direction, px, TILE } from '../units.ts';
import { breakWallsAt, explode } from './blasts.ts';
import { hurtActor, hurtHero } from './damage.ts';
import { canStrike, isHeroIn, isTargetIn } from './targets.ts';

const RAY_HALF_WIDTH = px(2);

export function muzzleOf(hero: Hero): Point {
  const { muzzleReach, muzzleHeight } = hero.gait === 'tank' ? TANK : HERO;
  return { x: hero.x + hero.facing * muzzleReach, y: hero.y - muzzleHeight };
}

/** Where a level line first meets a wall, just inside it, or where it runs out of `range`. */
export function wallAhead(
  terrain: Terrain,
  from: Point,
  facing: Direction,
  range = terrain.stage.width * TILE,
): number {
  const way = facing > 0 ? Way.Right : Way.Left;
  let { x } = from;
  while (Math.abs(x - from.x) < range) {
    if (stopsShot(terrain, x, from.y, way)) return x;
    x = facing > 0 ? (cellOf(x) + 1) * TILE : cellOf(x) * TILE - 1;
  }
  return from.x + facing * range;
}

/** A level strip from a hero's middle, so that it misses nothing that they stand in. */
export function stripAhead(hero: Hero, toX: number, halfWidth: number): Box {
  const { y } = muzzleOf(hero);
  return { left: Math.min(hero.x, toX), top: y - halfWidth, right: Math.max(hero.x, toX), bottom: y + halfWidth };
}

function nearSide(actor: Actor, facing: Direction): number {
  return actor.x - (facing * ACTORS[actor.kind].width) / 2;
}

function trace(view: View, hero: Hero) {
  const wallX = wallAhead(view, muzzleOf(hero), hero.facing);
  const strip = stripAhead(hero, wallX, RAY_HALF_WIDTH);
  const victims = view.state.actors.filter((actor) => isTargetIn(actor, strip));
  victims.sort((a, b) => (nearSide(a, hero.facing) - nearSide(b, hero.facing)) * hero.facing || a.id - b.id);
  return { wallX, victims, firstX: victims[0] ? nearSide(victims[0], hero.facing) : wallX };
}

/** The x at which the laser sight's dot falls. Its y is the muzzle's. */
export function sightOf(view: View, hero: Hero): number {
  return trace(view, hero).firstX;
}

export function hurtHeroesIn(world: World, shooter: Hero, box: Box, damage: number): void {
  for (const hero of world.state.heroes) {
    if (canStrike(world, shooter.seat, hero) && isHeroIn(hero, box)) hurtHero(world, hero, damage);
  }
}

export function fireRay(world: World, hero: Hero, key: number, ray: Ray): void {
  const { wallX, victims, firstX } = trace(world, hero);
  const muzzle = muzzleOf(hero);
  const end = { x: ray.pierces ? wallX : firstX, y: muzzle.y };
  announce(world, key, muzzle, { type: 'ray', look: ray.look, toX: end.x });

  let damage = rollBetween(world.state, key, [ray.leastDamage, ray.mostDamage]);
  hurtHeroesIn(world, hero, stripAhead(hero, end.x, RAY_HALF_WIDTH), damage);
  for (const victim of victims) {
    hurtActor(world, victim, damage, hero.seat);
    if (!ray.pierces) break;
    damage = Math.max(ray.pierces.floor, damage - ray.pierces.loss);
  }
  if (ray.breaksWalls && victims.length === 0) breakWallsAt(world, end, ray.blast);
  if (ray.blast) explode(world, key, end, ray.blast, hero.seat);
}
