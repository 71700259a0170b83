import type { Point } from './box.ts';
import type { ActorCue, Happening, HeroCue } from './events.ts';
import { type Actor, type Hero, NOBODY, type State, type World } from './state.ts';

// A deed's id has 30 bits, so that it is a small integer in every engine.
const ATTEMPT_BITS = 3;
const DOER_BITS = 11;
const DEED_BITS = 16;
const LAST_ATTEMPT = (1 << ATTEMPT_BITS) - 1;
const LAST_DOER = (1 << DOER_BITS) - 1;
/** A doer's deeds are counted up to this, and then from zero again. Only a deed's id is ever larger. */
export const LAST_DEED = (1 << DEED_BITS) - 1;

/**
 * Names a deed by its doer and their count of deeds, never by the time, so that it keeps its name through a rollback.
 * It serves as an event's key and as the id of a shot, a mine or a drop.
 */
export function deedId({ restarts }: State, doer: number, count: number): number {
  const attempt = (restarts & LAST_ATTEMPT) << (DOER_BITS + DEED_BITS);
  return attempt | (((doer + 1) & LAST_DOER) << DEED_BITS) | (count & LAST_DEED);
}

export function announce(world: World, key: number, { x, y }: Point, happening: Happening): void {
  // Happenings come in many shapes, and spreading one takes several times as long.
  world.emit(Object.assign(happening, { key, x, y }));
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

/** A cue that counts as a deed of its own, so that the next one of its type has another key. */
export function cueDeed(world: World, actor: Actor, type: ActorCue): void {
  actor.deeds++;
  cueActor(world, actor, type);
}

/** A mine that a hero has laid is named by that deed, and not by a place in the level. */
export function isLaid({ id }: Actor): boolean {
  return id > LAST_DEED;
}

export function actorKey(state: State, actor: Actor, count: number): number {
  return isLaid(actor) ? actor.id : deedId(state, actor.id, count);
}

/** Points go to the team, and to the tally of the hero who earned them, if one did. */
export function award(world: World, key: number, at: Point, points: number, hero?: Hero): void {
  if (points === 0) return;
  world.state.score += points;
  if (hero) hero.tally.points += points;
  announce(world, key, at, { type: 'scored', points, by: hero?.seat ?? NOBODY });
}
