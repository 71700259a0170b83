// What the effects of upgrades fight with.
import { deedId } from '../../announce.ts';
import { isWithin, type Point, type Size } from '../../box.ts';
import { explode } from '../../combat/blasts.ts';
import { distanceToWall, lineBetween } from '../../combat/lines.ts';
import { launchShot } from '../../combat/shots.ts';
import { isTarget } from '../../combat/targets.ts';
import type { Actor, Hero, World } from '../../state.ts';
import { ACTORS, isKillable } from '../../tables/actors.ts';
import type { ShotId } from '../../tables/shots.ts';
import { middleOf } from '../damage.ts';

export function nextShotKey({ state }: World, hero: Hero): number {
  return deedId(state, hero.seat, hero.shots++);
}

export function heartOf(actor: Actor): Point {
  return middleOf(actor, ACTORS[actor.kind].height);
}

export function shoot(world: World, hero: Hero, kind: ShotId, { x, y }: Point, angle: number): void {
  launchShot(world, {
    id: nextShotKey(world, hero),
    kind,
    owner: hero.seat,
    x,
    y,
    facing: hero.facing,
    angle,
    spread: 0,
  });
}

export function blast(world: World, hero: Hero, at: Point, damage: number, size: number): void {
  explode(world, nextShotKey(world, hero), at, { damage, size, look: 'fire', sparesHeroes: true }, hero.seat);
}

export function enemiesNear({ state }: World, point: Point, reach: Size): Actor[] {
  return state.actors.filter(
    (actor) => isWithin(actor, point, reach) && isTarget(actor) && isKillable(ACTORS[actor.kind]),
  );
}

export function nearestOf(actors: readonly Actor[], { x, y }: Point): Actor | undefined {
  const distance = (actor: Actor) => Math.abs(actor.x - x) + Math.abs(actor.y - y);
  return actors.toSorted((a, b) => distance(a) - distance(b) || a.id - b.id)[0];
}

export function enemyInSight(world: World, from: Point, reach: Size, except?: Actor): Actor | undefined {
  const isInSight = (actor: Actor) => {
    const line = lineBetween(from, heartOf(actor));
    return actor !== except && distanceToWall(world, line) >= line.length;
  };
  return nearestOf(enemiesNear(world, from, reach).filter(isInSight), from);
}
