// An encounter is a box. The gates that touch it shut when a hero is well inside, the enemies in it that have a `wave`
// arrive in turn, and when no enemy is left in it the gates open and its `to` is activated.
import { summon } from './actors/spawning.ts';
import { announce, cueActor, deedId, nextDeed } from './announce.ts';
import { type Box, holdsFeet, overlap } from './box.ts';
import { wholeBox } from './combat/targets.ts';
import { isLoaded } from './heroes/inventory.ts';
import { give } from './heroes/pickups.ts';
import { fetchHero } from './heroes/team.ts';
import { ActorMark, Mark, markOf, markUsed } from './marks.ts';
import { activate, activateTag, deactivate } from './mechanisms.ts';
import { defersToPeople, isInLevel } from './queries.ts';
import { type Encounter, type PlacedActor, placedById } from './stage.ts';
import type { Actor, Fight, Hero, State, View, World } from './state.ts';
import { ACTORS, isKillable } from './tables/actors.ts';
import { ENCOUNTER } from './tables/staging.ts';
import { TILE } from './units.ts';

/** Encounters are looked at this often. It divides the times in `ENCOUNTER`. */
const LOOK_TICKS = 4;

export function encounterOf({ stage }: View, fight: Fight): Encounter {
  return stage.encounters[fight.encounter] as Encounter;
}

export function isLockedIn({ fights }: State): boolean {
  return fights.some(({ isLocked }) => isLocked);
}

function foesOut({ actors }: State, { area }: Encounter): Actor[] {
  return actors.filter((actor) => isKillable(ACTORS[actor.kind]) && actor.phase !== 'dying' && holdsFeet(area, actor));
}

/** As a fight begins in a wide room, those at the far end have not woken yet. */
function foesAtHome(state: State, { residents }: Encounter): PlacedActor[] {
  return residents.filter((foe) => isKillable(ACTORS[foe.kind]) && markOf(state, foe) === Mark.Untouched);
}

/** The enemies that stand between the team and the next wave, or the end of the fight. */
export function foesLeft(view: View, fight: Fight): (Actor | PlacedActor)[] {
  const encounter = encounterOf(view, fight);
  return [...foesOut(view.state, encounter), ...foesAtHome(view.state, encounter)];
}

/** Those of a wave who have yet to arrive. */
export function arrivalsOf(state: State, { residents }: Encounter, wave: number): PlacedActor[] {
  return residents.filter((foe) => foe.object.wave === wave && markOf(state, foe) === Mark.Absent);
}

/** The part of an encounter's box in which a hero sets it off. */
export function coreOf({ left, top, right, bottom }: Box): Box {
  const inset = Math.min(ENCOUNTER.inset, Math.max(0, ((right - left) >> 1) - TILE));
  return { left: left + inset, top, right: right - inset, bottom };
}

function setsOff(state: State, hero: Hero, { area, gates }: Encounter): boolean {
  if (hero.status !== 'playing' || !holdsFeet(area, hero) || !holdsFeet(coreOf(area), hero)) return false;
  // A hatch that shut on a hero who is dropping through it would put them back on top.
  if (gates.some((gate) => overlap(gate, wholeBox(hero)))) return false;
  // A bot that has run ahead must not lock people in with it.
  return gates.length === 0 || !defersToPeople(state, hero);
}

function begin(world: World, encounter: Encounter, index: number): void {
  const { state } = world;
  const { area, gates } = encounter;
  const isLocked = gates.length > 0;
  state.fights.push({ encounter: index, isLocked, wave: 0, warningTicks: 0, foes: 0, ticksSinceKill: 0 });
  for (const gate of gates) deactivate(world, gate);
  if (isLocked) announce(world, deedId(state, area.id, 0), area, { type: 'lockedIn' });
}

function end(world: World, fight: Fight): void {
  const { state } = world;
  state.fights = state.fights.filter((other) => other !== fight);
  for (const gate of encounterOf(world, fight).gates) activate(world, gate);
}

/** Records that an encounter is won, and gives what it promised. */
export function winEncounter(world: World, { area, gates }: Encounter): void {
  markUsed(world.state, area);
  if (area.object.to !== undefined) activateTag(world, area.object.to);
  if (gates.length > 0) announce(world, deedId(world.state, area.id, 0), area, { type: 'cleared' });
}

function bringEveryoneIn(world: World, { area }: Encounter): void {
  const { heroes } = world.state;
  const host = heroes.find(
    (hero) => hero.status === 'playing' && (hero.isOnGround || hero.gait === 'swim') && holdsFeet(area, hero),
  );
  for (const hero of heroes) {
    if (host && isInLevel(hero) && !holdsFeet(area, hero)) fetchHero(world, hero, host);
  }
}

/** A lock must not leave a hero with nothing to do but wait. */
function rearmTheEmptyHanded(world: World): void {
  const { state } = world;
  for (const hero of state.heroes) {
    if (hero.status !== 'playing' || !hero.weapons.includes('minigun')) continue;
    if (hero.weapons.some((weapon) => isLoaded(state, hero, weapon))) continue;
    give(world, hero, 'bulletsSmall', nextDeed(world, hero), hero);
    hero.wantedWeapon = 'minigun';
  }
}

/** Whether the level may be unable to go on until it is won. A plain ambush can be left as it is. */
export function barsTheWay({ area, gates }: Encounter): boolean {
  return gates.length > 0 || area.object.to !== undefined || area.object.tag !== undefined;
}

/** They leave without giving points, and count as dead for whatever waits on them. A boss never leaves. */
function withdraw(world: World, encounter: Encounter): void {
  const { stage, state } = world;
  const leaving = foesOut(state, encounter);
  const everyone = [...leaving, ...foesAtHome(state, encounter)];
  if (everyone.some(({ kind }) => ACTORS[kind].group === 'boss')) return;
  for (const foe of everyone) {
    const placed = 'post' in foe ? placedById(stage, foe.post) : foe;
    if (placed) state.marks[placed.index] = ActorMark.Dead;
  }
  for (const actor of leaving) cueActor(world, actor, 'faded');
  state.actors = state.actors.filter((actor) => !leaving.includes(actor));
}

/** False if every wave has come. A fight that was broken off skips the waves that it has had. */
function callWave(world: World, fight: Fight): boolean {
  const encounter = encounterOf(world, fight);
  for (let wave = fight.wave + 1; wave <= encounter.waves; wave++) {
    const [first] = arrivalsOf(world.state, encounter, wave);
    if (!first) continue;
    Object.assign(fight, { wave, warningTicks: ENCOUNTER.warningTicks, ticksSinceKill: 0 });
    announce(world, deedId(world.state, encounter.area.id, wave), first, { type: 'waveCalled' });
    return true;
  }
  return false;
}

function stepFight(world: World, fight: Fight): void {
  const { state } = world;
  const encounter = encounterOf(world, fight);
  const isAttended = state.heroes.some((hero) => isInLevel(hero) && holdsFeet(encounter.area, hero));
  if (fight.warningTicks > 0) {
    fight.warningTicks -= LOOK_TICKS;
    if (fight.warningTicks <= 0) for (const foe of arrivalsOf(state, encounter, fight.wave)) summon(world, foe);
  } else if (!isAttended || markOf(state, encounter.area) === Mark.Absent) {
    // Everyone has left by another way, or a trigger has called it off. Gates must not stay shut on an empty room.
    end(world, fight);
    return;
  }
  if (fight.isLocked && state.time % ENCOUNTER.rearmingTicks === 0) rearmTheEmptyHanded(world);

  const foes = foesLeft(world, fight).length;
  fight.ticksSinceKill = foes < fight.foes ? 0 : fight.ticksSinceKill + LOOK_TICKS;
  fight.foes = foes;
  if (fight.warningTicks > 0) return;
  // The first wave comes at once, whoever is there already.
  const isDue = arrivalsOf(state, encounter, 1).length > 0 || foes <= ENCOUNTER.stragglers;
  if (isDue && callWave(world, fight)) return;
  if (foes === 0) {
    end(world, fight);
    winEncounter(world, encounter);
  } else if (fight.ticksSinceKill >= ENCOUNTER.patienceTicks && barsTheWay(encounter)) {
    withdraw(world, encounter);
  }
}

export function stepEncounters(world: World): void {
  const { stage, state } = world;
  // In every step, since a hero who keeps jumping is on the ground for only one.
  for (const fight of state.fights) if (fight.isLocked) bringEveryoneIn(world, encounterOf(world, fight));
  if (state.time % LOOK_TICKS !== 0) return;
  stage.encounters.forEach((encounter, index) => {
    if (markOf(state, encounter.area) !== Mark.Untouched) return;
    const isOn = state.fights.some((fight) => fight.encounter === index);
    if (!isOn && state.heroes.some((hero) => setsOff(state, hero, encounter))) begin(world, encounter, index);
  });
  for (const fight of state.fights) stepFight(world, fight);
}
