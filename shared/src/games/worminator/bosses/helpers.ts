// A boss's helpers are the enemies that wait with the tag that its `to` names.
import { bandOf } from '../actors/bands.ts';
import { summon } from '../actors/spawning.ts';
import { killActor } from '../combat/damage.ts';
import { ActorMark, Mark, markOf } from '../marks.ts';
import { type PlacedActor, placedById } from '../stage.ts';
import type { Actor, View, World } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';

function helpersOf({ stage }: View, boss: Actor): PlacedActor[] {
  const tag = placedById(stage, boss.id)?.object.to;
  const tagged = (tag !== undefined && stage.tagged.get(tag)) || [];
  return tagged.filter(
    (thing): thing is PlacedActor =>
      thing.family === 'actor' && isKillable(ACTORS[thing.kind]) && !ACTORS[thing.kind].boss,
  );
}

/** One more comes at each stage. Those who have come before are worth nothing, so a long fight earns no more. */
export function callHelpers(world: World, boss: Actor): void {
  const { state } = world;
  const helpers = helpersOf(world, boss);
  const idle = helpers.filter((helper) => bandOf(state, helper).length === 0);
  const fresh = idle.filter((helper) => markOf(state, helper) === Mark.Absent);
  const fallen = idle.filter((helper) => markOf(state, helper) === ActorMark.Dead);
  const room = Math.max(0, boss.stage + 1 - (helpers.length - idle.length));
  for (const helper of [...fresh, ...fallen].slice(0, room)) {
    summon(world, helper, fresh.includes(helper) ? ActorMark.Out : ActorMark.Risen);
  }
}

/** They go down with it. */
export function dismissHelpers(world: World, boss: Actor): void {
  for (const helper of helpersOf(world, boss)) {
    for (const actor of bandOf(world.state, helper)) killActor(world, actor);
  }
}
