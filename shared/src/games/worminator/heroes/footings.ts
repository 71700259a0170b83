import { type Actor, type Motion, NOBODY } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO } from '../tables/hero.ts';
import { px } from '../units.ts';

// Platforms, crates and cars: actors that a hero can stand on.

/** Feet this far below a top still step onto it. More than a platform rises in a step. */
const STEP_UP = px(2);

export function footingsAmong(actors: readonly Actor[]): Actor[] {
  return actors.filter((actor) => actor.isAwake && ACTORS[actor.kind].isFooting);
}

export function topOf(footing: Actor): number {
  return footing.y - ACTORS[footing.kind].height;
}

/** How far apart their middles are when a hero is just beside it. */
function clearance(footing: Actor): number {
  return (ACTORS[footing.kind].width + HERO.wallWidth) >> 1;
}

/** The highest footing whose top is within `reach` below the feet. */
export function footingBelow(footings: readonly Actor[], hero: Motion, reach: number): Actor | undefined {
  let highest: Actor | undefined;
  for (const footing of footings) {
    if (Math.abs(footing.x - hero.x) >= clearance(footing)) continue;
    const top = topOf(footing);
    if (top >= hero.y - STEP_UP && top <= hero.y + reach && !(highest && topOf(highest) <= top)) highest = footing;
  }
  return highest;
}

/** How far what a hero stands on carries them sideways in a step. */
export function footingDrift(footings: readonly Actor[], hero: Motion): number {
  if (hero.footing === NOBODY) return 0;
  const footing = footings.find(({ id }) => id === hero.footing);
  return footing?.phase === 'move' ? footing.vx : 0;
}

/** The gap from a hero to a crate on one side, or null if it is not in the way. */
export function gapToCrate(crate: Actor, hero: Motion, side: number): number | null {
  if (crate.kind !== 'crate' || hero.y <= topOf(crate) + STEP_UP || hero.y - HERO.wallHeight >= crate.y) return null;
  const gap = (crate.x - hero.x) * side - clearance(crate);
  return gap >= 0 ? gap : null;
}

/** As much of a sideways step as crates leave room for. */
export function roomBesideCrates(footings: readonly Actor[], hero: Motion, distance: number): number {
  const side = Math.sign(distance);
  let room = Math.abs(distance);
  for (const footing of footings) room = Math.min(room, gapToCrate(footing, hero, side) ?? room);
  return room * side;
}
