import type { Point } from './box.ts';
import type { ActorCue, Happening, HeroCue } from './events.ts';
import type { Actor, Hero, State, World } from './state.ts';

/**
 * Names a deed by its doer and their count of deeds, never by the time, so that it keeps its name through a rollback.
 * It serves as an event's key and as the id of a shot, a mine or a drop.
 */
export function deedId({ restarts }: State, doer: number, count: number): number {
  return ((restarts & 7) << 27) | (((doer + 1) & 0x7ff) << 16) | (count & 0xffff);
}

export function announce(world: World, key: number, { x, y }: Point, happening: Happening): void {
  world.emit({ key, x, y, ...happening });
}

export function nextDeed(world: World, hero: Hero): number {
  return deedId(world.state, hero.seat, hero.deeds++);
}

export function cueHero(world: World, hero: Hero, type: HeroCue): void {
  announce(world, nextDeed(world, hero), hero, { type, seat: hero.seat });
}

export function cueActor(world: World, actor: Actor, type: ActorCue): void {
  const { id, kind, facing } = actor;
  announce(world, actorKey(world.state, actor, actor.deeds), actor, { type, id, kind, facing });
}

/** A laid mine's id is a deed's already. */
export function actorKey(state: State, { id }: Actor, count: number): number {
  return id > 0xffff ? id : deedId(state, id, count);
}

/** Points go to the team, and to the tally of the hero who earned them, if one did. */
export function award(world: World, key: number, at: Point, points: number, hero?: Hero): void {
  if (points === 0) return;
  world.state.score += points;
  if (hero) hero.tally.points += points;
  announce(world, key, at, { type: 'scored', points });
}
