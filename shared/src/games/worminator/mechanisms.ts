import { seconds } from '../../engine/time.ts';
import { strike } from './actors/attacks.ts';
import { enterPhase } from './actors/phases.ts';
import { bringOut, summon } from './actors/spawning.ts';
import { startPlatform } from './actors/tracks.ts';
import { announce, deedId } from './announce.ts';
import { killActor } from './combat/damage.ts';
import { isDone, Mark, markOf, markUsed } from './marks.ts';
import type { Placed, PlacedActor } from './stage.ts';
import type { Actor, World } from './state.ts';
import { ACTORS } from './tables/actors.ts';
import { FIXTURES } from './tables/fixtures.ts';

// What a switch or a trigger does to the objects that it names.

const SHUT_OFF_TICKS = seconds(12.8);

export function changesTerrain(thing: Placed): boolean {
  return thing.family === 'fixture' && (thing.kind === 'patch' || FIXTURES[thing.kind].role === 'door');
}

function setCover(world: World, cover: Placed, isActive: boolean): void {
  const { state } = world;
  const isPatch = cover.kind === 'patch';
  const wasActive = isDone(state, cover) || (!isPatch && markOf(state, cover) === Mark.Absent);
  if (wasActive === isActive) return;
  if (isActive) markUsed(state, cover);
  else state.marks[cover.index] = Mark.Untouched;
  const type = isPatch ? 'patched' : isActive ? 'doorOpened' : 'doorShut';
  // The first change keeps its key through a rollback; a rarer, later one may not.
  announce(world, deedId(state, cover.id, isActive ? 0 : state.terrainChanges + 1), cover, { type, id: cover.id });
  state.terrainChanges++;
}

function actorOf(world: World, placed: PlacedActor): Actor | undefined {
  const { state } = world;
  if (markOf(state, placed) === Mark.Untouched) return bringOut(world, placed);
  return state.actors.find(({ id, phase }) => id === placed.id && phase !== 'dying');
}

function setGoing(world: World, actor: Actor): void {
  const { behaviour, group, death } = ACTORS[actor.kind];
  if (behaviour === 'platform') startPlatform(actor);
  else if (behaviour === 'boulder' || behaviour === 'bomb') strike(world, actor, 0);
  else if (behaviour === 'turret' || behaviour === 'flameJet') enterPhase(actor, 'off', SHUT_OFF_TICKS);
  else if (behaviour === 'giantRocket') actor.health = 0;
  else if (group === 'prop' && death) killActor(world, actor);
  actor.isAwake = true;
}

export function activate(world: World, thing: Placed): void {
  const isAbsent = markOf(world.state, thing) === Mark.Absent;
  if (changesTerrain(thing)) {
    setCover(world, thing, true);
  } else if (thing.family !== 'actor') {
    if (isAbsent) world.state.marks[thing.index] = Mark.Untouched;
  } else if (isAbsent) {
    summon(world, thing);
  } else {
    const actor = actorOf(world, thing);
    if (actor) setGoing(world, actor);
  }
}

export function deactivate(world: World, thing: Placed): void {
  const { state } = world;
  if (changesTerrain(thing)) {
    setCover(world, thing, false);
  } else if (thing.kind === 'platform') {
    const platform = actorOf(world, thing);
    if (platform) enterPhase(platform, 'off');
  } else if (!isDone(state, thing) || thing.family === 'fixture') {
    // What is dead or taken stays so, or bringing it back would let it score again. A tank stays with its driver.
    if (state.heroes.some(({ tank }) => tank === thing.id)) return;
    state.marks[thing.index] = Mark.Absent;
    if (thing.family === 'actor') state.actors = state.actors.filter(({ post }) => post !== thing.id);
  }
}

export function activateTag(world: World, tag: string): void {
  for (const thing of world.stage.tagged.get(tag) ?? []) activate(world, thing);
}

export function deactivateTag(world: World, tag: string): void {
  for (const thing of world.stage.tagged.get(tag) ?? []) deactivate(world, thing);
}
