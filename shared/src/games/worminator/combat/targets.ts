import { type Box, overlap, standingBox } from '../box.ts';
import type { Actor, Hero, World } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO, MAX_HEROES, TANK } from '../tables/hero.ts';
import { px } from '../units.ts';

/** No hero, and no actor that can be shot, reaches further from its middle. */
const WIDEST_REACH = px(48);
/** An enemy in cover lies below the fire of a standing hero. */
const COVER_HEIGHT = px(9);
const DUCKING = { width: HERO.width, height: HERO.duckHeight };

export function isHeroId(id: number): boolean {
  return id >= 0 && id < MAX_HEROES;
}

/** All of a hero, ducking or not. */
export function wholeBox(hero: Pick<Hero, 'x' | 'y' | 'gait'>): Box {
  return standingBox(hero, hero.gait === 'tank' ? TANK : HERO);
}

export function hitBox(hero: Hero): Box {
  return hero.isDucking ? standingBox(hero, DUCKING) : wholeBox(hero);
}

/** Most boxes are nowhere near, and this finds that out without making one of the hero. */
export function isHeroIn(hero: Hero, box: Box): boolean {
  if (hero.x < box.left - WIDEST_REACH || hero.x > box.right + WIDEST_REACH) return false;
  return overlap(box, hitBox(hero));
}

export function actorBox(actor: Actor): Box {
  const kind = ACTORS[actor.kind];
  return standingBox(actor, actor.phase === 'cover' ? { width: kind.width, height: COVER_HEIGHT } : kind);
}

export function isTarget(actor: Actor): boolean {
  return actor.health > 0 && actor.isAwake && actor.phase !== 'faded' && actor.phase !== 'burrowed';
}

export function isTargetIn(actor: Actor, box: Box): boolean {
  if (actor.x < box.left - WIDEST_REACH || actor.x > box.right + WIDEST_REACH) return false;
  return isTarget(actor) && overlap(box, actorBox(actor));
}

/** Whether what `owner` fires may strike a hero. */
export function canStrike({ stage }: World, owner: number, hero: Hero): boolean {
  return hero.status === 'playing' && owner !== hero.seat && (!isHeroId(owner) || stage.options.friendlyFire);
}
