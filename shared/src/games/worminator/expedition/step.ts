import { seconds } from '../../../engine/time.ts';
import { isWithin } from '../box.ts';
import { isHeroId } from '../combat/targets.ts';
import type { WormEvent } from '../events.ts';
import { addAmmo, addWeapon } from '../heroes/inventory.ts';
import { fetchHero, revive, teammateOf } from '../heroes/team.ts';
import { isDone } from '../marks.ts';
import { isPresent } from '../queries.ts';
import { placedById } from '../stage.ts';
import type { Hero, Shot, World } from '../state.ts';
import { stepWorld } from '../step.ts';
import { TEAM } from '../tables/hero.ts';
import { TILE } from '../units.ts';
import { createBuild, grant } from './builds.ts';
import { CHOOSING_TICKS, chooseByButtons, offerWhatIsOwed, takeWhatIsOffered } from './choosing.ts';
import { middleOf } from './damage.ts';
import { stepDanger } from './danger.ts';
import { nearestOf } from './effects/arms.ts';
import { workGear } from './effects/gear.ts';
import { react } from './effects/reactions.ts';
import { guideShots } from './effects/shots.ts';
import { isFlooding, stepGoal } from './goals.ts';
import { inSector, leaveSector, stepRest } from './journey.ts';
import { Tag } from './plan.ts';
import { type Trip, tripOf } from './sectors.ts';
import type { Cause } from './state.ts';

/** A lone sector has no rest to pick at, so everyone starts it with this many upgrades. */
const STARTING_UPGRADES = 2;
/** The usual return waits for a teammate to stand on safe ground. After this long it waits no more. */
const MOST_DOWN_TICKS = seconds(15);
/** A minigun that is short of bullets gains one this often, so that no sector can be left unwinnable. */
const RESERVE = { bullets: 60, everyTicks: 8 };
const BLAME_REACH = { width: 4 * TILE, height: 4 * TILE };

function equip(world: World, trip: Trip, hero: Hero): void {
  if (!hero.build) {
    hero.build = createBuild();
    if (trip.itinerary.plan.ways.length === 1) grant(world, hero, hero.build, 'start', STARTING_UPGRADES);
  }
  offerWhatIsOwed(world.state, trip, hero, hero.build);
}

/** Whoever has missed a rest picks where they stand, and nothing hurts them meanwhile. */
function catchUp(world: World, trip: Trip, hero: Hero): void {
  const { build } = hero;
  if (!build?.offer.length) return;
  chooseByButtons(world, trip, hero, build);
  if (build.choosingTicks >= CHOOSING_TICKS) takeWhatIsOffered(world, trip, hero, build);
}

function lookAfter(world: World, hero: Hero): void {
  const { state } = world;
  if (hero.status === 'playing') {
    addWeapon(hero, 'minigun');
    if (hero.ammo.bullets < RESERVE.bullets && state.time % RESERVE.everyTicks === 0) addAmmo(hero, 'bullets', 1);
    if (hero.build) workGear(world, hero, hero.build);
  }
  const teammate = hero.status === 'down' && hero.ticksInStatus >= MOST_DOWN_TICKS && teammateOf(state, hero);
  if (!teammate) return;
  fetchHero(world, hero, teammate);
  revive(world, hero, TEAM.returnedHealth);
}

function shareRelic(world: World, { journey, depth }: Trip): void {
  const { stage, state } = world;
  const relic = stage.tagged.get(Tag.Relic)?.[0];
  if (journey.hasRelic || !relic || !isDone(state, relic)) return;
  journey.hasRelic = true;
  for (const hero of state.heroes) if (hero.build) grant(world, hero, hero.build, `relic ${depth}`, 1);
}

/** A hit does not say whose it was. So it is put down to a shot that has just ended there, or else to what is nearest. */
function causeOfFall(world: World, trip: Trip, hero: Hero, spent: readonly Shot[]): Cause {
  const { stage, state } = world;
  if (isFlooding(world, trip) && hero.x < trip.journey.advance) return 'flood';
  const isNear = (thing: { x: number; y: number }) => isWithin(thing, middleOf(hero), BLAME_REACH);
  const owner = spent.find((shot) => !isHeroId(shot.owner) && isNear(shot))?.owner;
  const shooter = state.actors.find(({ id }) => id === owner) ?? (owner ? placedById(stage, owner) : undefined);
  if (shooter && (!('family' in shooter) || shooter.family === 'actor')) return shooter.kind;
  return nearestOf(state.actors.filter(isNear), hero)?.kind ?? 'terrain';
}

function stepSector(world: World, trip: Trip, events: readonly WormEvent[]): void {
  const { state } = world;
  const shots = state.shots;
  for (const hero of state.heroes.filter(isPresent)) catchUp(world, trip, hero);
  stepWorld(world);
  const spent = shots.filter((shot) => !state.shots.includes(shot));
  guideShots(world, spent);
  stepGoal(world, trip);
  for (const hero of state.heroes) lookAfter(world, hero);
  // A reaction may add events, so that one kill can set off the next.
  for (const event of events) {
    react(world, event);
    const fallen = event.type === 'downed' && state.heroes[event.seat];
    if (fallen) trip.journey.cause = causeOfFall(world, trip, fallen, spent);
  }
  shareRelic(world, trip);
  stepDanger(state, trip.journey);
  if (state.outcome === 'finished') leaveSector(world, trip);
  // In the next step the level's own rules would start the sector again.
  else if (state.restartTicks === 1) state.outcome = 'wiped';
}

/** Takes the place of `stepWorld` in an expedition. */
export function stepExpedition(outer: World): void {
  const events: WormEvent[] = [];
  const world = inSector(outer, (event) => {
    events.push(event);
    outer.emit(event);
  });
  const trip = tripOf(world) as Trip;
  for (const hero of world.state.heroes.filter(isPresent)) equip(world, trip, hero);
  if (trip.journey.restTicks === null) stepSector(world, trip, events);
  else stepRest(world, trip);
}
