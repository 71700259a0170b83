import { isLineClear } from '../actors/senses.ts';
import { isWithin } from '../box.ts';
import { isHeroId } from '../combat/targets.ts';
import type { Actor, Hero, Phase, Shot, View } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO, RUN } from '../tables/hero.ts';
import { SHOTS } from '../tables/shots.ts';
import { px } from '../units.ts';
import type { Cast } from './fork.ts';

// A glance at what might hurt within the next second. It is far cheaper than a rehearsal, and mostly spares one.

/** From a hero's middle to the nearest edge of an actor. */
const REACH = {
  /** Whatever is this near matters even behind a wall. */
  beside: { width: px(44), height: px(44) },
  /** Whatever is this near and in sight may be run into. */
  near: { width: px(112), height: px(80) },
  /** A hazard must be seen before the hero is committed to passing it. */
  hazard: { width: px(128), height: px(112) },
  /** Whatever is attacking matters from as far as it can be seen. */
  attack: { width: px(288), height: px(176) },
};
const ATTACKING: readonly Phase[] = ['windUp', 'attack', 'leap', 'charge', 'burrowed'];
const SHOT_TICKS = 36;
const SHOT_MARGIN = { width: px(40), height: px(72) };
const FOOTING_SIGHT = { width: px(240), height: px(240) };

function isWithinReach(actor: Actor, hero: Hero, reach: { width: number; height: number }): boolean {
  const { width, height } = ACTORS[actor.kind];
  const down = actor.y - height / 2 - (hero.y - HERO.height / 2);
  return Math.abs(actor.x - hero.x) <= reach.width + width / 2 && Math.abs(down) <= reach.height + height / 2;
}

function isDanger(view: View, hero: Hero, actor: Actor): boolean {
  if (!actor.isAwake) return false;
  const { group, height, death, isVolatile, isMarker, behaviour, stroke } = ACTORS[actor.kind];
  // What stamps is a danger all the way to the top of its stroke.
  if (stroke && stroke.height > REACH.hazard.height)
    return isWithinReach(actor, hero, { width: REACH.hazard.width, height: stroke.height });
  if (!isWithinReach(actor, hero, REACH.attack)) return false;
  const { phase } = actor;
  if (phase === 'dying') return death !== undefined && isWithinReach(actor, hero, REACH.hazard);
  if (group === 'boss') return true;
  // A bomb's blast is too wide to outrun by the time that it is near.
  if (behaviour === 'bomb' && phase === 'attack') return true;
  if (group === 'hazard') return !isMarker && isWithinReach(actor, hero, REACH.hazard);
  if (group === 'prop' && !isVolatile && behaviour !== 'giantRocket') return false;
  if (isWithinReach(actor, hero, REACH.beside)) return true;
  if (!ATTACKING.includes(phase) && !isWithinReach(actor, hero, REACH.near)) return false;
  return isLineClear(view, { x: hero.x, y: hero.y - HERO.height / 2 }, { x: actor.x, y: actor.y - (height >> 1) });
}

function isComing(shot: Shot, hero: Hero): boolean {
  if (isHeroId(shot.owner)) return false;
  const across = hero.x - shot.x;
  const closing = RUN.topSpeed + shot.vx * Math.sign(across);
  if (Math.abs(across) > SHOT_MARGIN.width + Math.max(0, closing) * SHOT_TICKS) return false;
  const down = hero.y - HERO.height / 2 - shot.y;
  const fall = ((SHOTS[shot.kind].gravity ?? 0) * SHOT_TICKS) / 2;
  return Math.abs(down) <= SHOT_MARGIN.height + Math.max(0, (shot.vy + fall) * Math.sign(down)) * SHOT_TICKS;
}

/** Null if nothing is about to hurt the hero. */
export function dangersTo(view: View, hero: Hero): Cast | null {
  const actors = view.state.actors.filter((actor) => isDanger(view, hero, actor));
  const shots = view.state.shots.filter((shot) => isComing(shot, hero));
  return actors.length + shots.length > 0 ? { actors, shots } : null;
}

/** The dangers, with what the hero may stand on or set off while dodging them. */
export function withScenery({ state }: View, hero: Hero, dangers: Cast): Cast {
  const isScenery = (actor: Actor) => {
    const { isFooting, group, death } = ACTORS[actor.kind];
    if (!actor.isAwake || group !== 'prop') return false;
    return isFooting ? isWithin(actor, hero, FOOTING_SIGHT) : death && isWithinReach(actor, hero, REACH.near);
  };
  const actors = state.actors.filter((actor) => dangers.actors.includes(actor) || isScenery(actor));
  return { actors, shots: dangers.shots };
}

/** The ids of whatever the dangers come from. */
export function culpritsOf({ actors, shots }: Cast): number[] {
  return [...actors.map(({ id }) => id), ...shots.map(({ owner }) => owner)];
}
