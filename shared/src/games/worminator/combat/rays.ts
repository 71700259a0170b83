import { HALF_TURN } from '../../../engine/angles.ts';
import { announce } from '../announce.ts';
import type { Point } from '../box.ts';
import { rollBetween } from '../chance.ts';
import { barrelOf, muzzleOf } from '../heroes/aiming.ts';
import type { Actor, Hero, View, World } from '../state.ts';
import type { Ray } from '../tables/weapons.ts';
import type { Terrain } from '../terrain.ts';
import { type Direction, px, TILE } from '../units.ts';
import { breakWallsAt, explode } from './blasts.ts';
import { hurtActor, hurtHero } from './damage.ts';
import { distanceToBox, distanceToWall, type Line, pointAlong } from './lines.ts';
import { actorBox, canStrike, hitBox, isTarget } from './targets.ts';

const RAY_HALF_WIDTH = px(2);

/** Where a level line first meets a wall, just inside it, or where it runs out of `range`. */
export function wallAhead(
  terrain: Terrain,
  { x, y }: Point,
  facing: Direction,
  range = terrain.stage.width * TILE,
): number {
  return x + facing * distanceToWall(terrain, { x, y, angle: facing > 0 ? 0 : HALF_TURN, length: range });
}

/**
 * A hero's aim, as far as the first wall or `range` beyond the muzzle. It starts at their middle, so that it misses
 * nothing that they stand in.
 */
export function lineOfFire(terrain: Terrain, hero: Hero, range?: number): Line {
  const line = barrelOf(hero);
  const { x, y } = pointAlong(line, line.length);
  const length = range ?? (hero.pitch === 0 ? terrain.stage.width : terrain.stage.height) * TILE;
  line.length += distanceToWall(terrain, { x, y, angle: line.angle, length });
  return line;
}

/** What can be hurt along a line, nearest first. */
export function targetsOn({ state }: View, line: Line, halfWidth: number): { actor: Actor; distance: number }[] {
  const struck = [];
  for (const actor of state.actors) {
    const distance = isTarget(actor) ? distanceToBox(line, halfWidth, actorBox(actor)) : null;
    if (distance !== null) struck.push({ actor, distance });
  }
  return struck.sort((a, b) => a.distance - b.distance || a.actor.id - b.actor.id);
}

/** Where the laser sight's dot falls. */
export function sightOf(view: View, hero: Hero): Point {
  const line = lineOfFire(view, hero);
  return pointAlong(line, targetsOn(view, line, RAY_HALF_WIDTH)[0]?.distance ?? line.length);
}

export function hurtHeroesOn(world: World, owner: number, line: Line, halfWidth: number, damage: number): void {
  for (const hero of world.state.heroes) {
    const isStruck = canStrike(world, owner, hero) && distanceToBox(line, halfWidth, hitBox(hero)) !== null;
    if (isStruck) hurtHero(world, hero, damage);
  }
}

export function fireRay(world: World, hero: Hero, key: number, ray: Ray): void {
  const line = lineOfFire(world, hero);
  const victims = targetsOn(world, line, RAY_HALF_WIDTH);
  if (!ray.pierces && victims[0]) line.length = victims[0].distance;
  const end = pointAlong(line, line.length);
  announce(world, key, muzzleOf(hero), { type: 'ray', look: ray.look, toX: end.x, toY: end.y });

  let damage = rollBetween(world.state, key, [ray.leastDamage, ray.mostDamage]);
  hurtHeroesOn(world, hero.seat, line, RAY_HALF_WIDTH, damage);
  for (const { actor } of victims) {
    hurtActor(world, actor, damage, hero.seat);
    if (!ray.pierces) break;
    damage = Math.max(ray.pierces.floor, damage - ray.pierces.loss);
  }
  if (ray.breaksWalls && victims.length === 0) breakWallsAt(world, end, line.angle, ray.blast);
  if (ray.blast) explode(world, key, end, ray.blast, hero.seat);
}
