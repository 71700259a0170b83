// From sector to sector: the start, the rest between two, and the way into the next.
import { scale } from '../../../engine/fixed.ts';
import { seconds, TICKS_PER_SECOND } from '../../../engine/time.ts';
import { freshAttempt, silentWorld, takePlaces } from '../attempt.ts';
import { setStatus } from '../combat/damage.ts';
import { isPresent } from '../queries.ts';
import type { Stage } from '../stage.ts';
import type { State, World } from '../state.ts';
import { HERO } from '../tables/hero.ts';
import { bars } from '../units.ts';
import { isCamp, unpackBuild, unpackJourney } from './camp.ts';
import { CHOOSING_TICKS, chooseByButtons, countVotes, hasEveryoneVoted, takeWhatIsOffered } from './choosing.ts';
import { dangerClockAt, raiseDangerByALevel } from './danger.ts';
import { startGoal } from './goals.ts';
import { stageInPlay, type Trip, tripOf } from './sectors.ts';
import { type Journey, NO_VOTE } from './state.ts';

/** A rest heals this much, and leaves nobody with less than the least. */
const REST_HEALTH = { gain: bars(3), least: bars(6) };
/** Once all have voted, the count stays up for this long. */
const VERDICT_TICKS = seconds(1);
/** Points for a sector, times its number, and for each second under par. */
const BONUS = { sector: 1000, parTicks: seconds(240), perSecond: 10 };

/** The same world, with the stage of the sector in play. Outside an expedition it is the very same object. */
export function inSector(world: World, emit?: World['emit']): World {
  const { state, now } = world;
  return state.expedition
    ? { stage: stageInPlay(world), state, now, emit: emit ?? ((event) => world.emit(event)) }
    : world;
}

function enterSector(outer: World): void {
  const world = inSector(outer);
  const { stage, state } = world;
  const trip = tripOf(world) as Trip;
  Object.assign(state, freshAttempt(stage));
  Object.assign(trip.journey, { restTicks: null, hasRelic: false });
  // A new count gives the sector's events, bodies and rolls names of their own, as it does an attempt's.
  state.restarts = trip.depth;
  for (const hero of state.heroes) {
    hero.statusOnLeaving = null;
    if (isPresent(hero)) setStatus(hero, 'playing');
    if (hero.build) Object.assign(hero.build, { vote: NO_VOTE, choosingTicks: 0, secondWindsUsed: 0 });
    Object.assign(hero, { mark: null, facing: 1 });
  }
  takePlaces(world, stage.start);
  startGoal(world, trip);
}

function beginRest(state: State, journey: Journey): void {
  Object.assign(state, { outcome: 'playing', exitTicks: null, restartTicks: null, shots: [] });
  journey.restTicks = CHOOSING_TICKS;
  for (const hero of state.heroes.filter(isPresent)) setStatus(hero, 'exited');
}

/** Makes a new state that of an expedition, if its stage is one's. A team that had made camp is back at its vote. */
export function setOut(stage: Stage, state: State): State {
  const { itinerary, carry } = stage;
  if (!itinerary) return state;
  const journey: Journey = {
    route: [0],
    sectorTicks: [],
    dangerClock: dangerClockAt(itinerary.plan.tier),
    restTicks: null,
    advance: 0,
    hasRelic: false,
    cause: null,
  };
  state.expedition = journey;
  const camp = isCamp(carry) && itinerary.plan.ways.length > 1 ? carry : null;
  if (camp) unpackJourney(journey, itinerary.plan, camp);
  enterSector(silentWorld(stage, state));
  if (!camp) return state;
  for (const hero of state.heroes) hero.build = unpackBuild(hero.seat, camp);
  beginRest(state, journey);
  return state;
}

/** Call it when the level's own rules have ended a sector. After the last, the match stays ended. */
export function leaveSector({ state }: World, { journey, depth, waysOn }: Trip): void {
  journey.sectorTicks.push(state.time);
  const haste = scale(Math.max(0, BONUS.parTicks - state.time), BONUS.perSecond, TICKS_PER_SECOND);
  state.score += BONUS.sector * (depth + 1) + haste;
  if (waysOn.length === 0) return;
  for (const hero of state.heroes) {
    hero.health = Math.min(HERO.fullHealth, Math.max(REST_HEALTH.least, hero.health + REST_HEALTH.gain));
  }
  beginRest(state, journey);
}

export function stepRest(world: World, trip: Trip): void {
  const { state } = world;
  const { journey } = trip;
  const heroes = state.heroes.filter(isPresent);
  state.isBulletTime = false;
  for (const hero of heroes) if (hero.build) chooseByButtons(world, trip, hero, hero.build);
  const ticksLeft = (journey.restTicks ?? 0) - 1;
  journey.restTicks = heroes.length > 0 && hasEveryoneVoted(state) ? Math.min(ticksLeft, VERDICT_TICKS) : ticksLeft;
  if (journey.restTicks > 0) return;
  for (const hero of heroes) if (hero.build) takeWhatIsOffered(world, trip, hero, hero.build);
  const verdict = countVotes(state, trip);
  if (verdict === 'camp') {
    state.outcome = 'camped';
    return;
  }
  journey.route.push(verdict);
  raiseDangerByALevel(journey);
  enterSector(world);
}
