// What the HUD, the menu and the results show of an expedition. It is rounded, so that it seldom changes.
import { seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { CHOOSING_TICKS } from '#shared/games/worminator/expedition/choosing.ts';
import { dangerOf, dangerShareOf } from '#shared/games/worminator/expedition/danger.ts';
import { blimpStatusOf, isFlooding, progressOf } from '#shared/games/worminator/expedition/goals.ts';
import { GOALS, type Sector } from '#shared/games/worminator/expedition/plan.ts';
import { type Trip, tripOf } from '#shared/games/worminator/expedition/sectors.ts';
import { NO_VOTE } from '#shared/games/worminator/expedition/state.ts';
import { isPresent } from '#shared/games/worminator/queries.ts';
import type { Hero, View, WormTypes } from '#shared/games/worminator/state.ts';
import { ACTOR_IDS, ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { TILE } from '#shared/games/worminator/units.ts';
import type { Frame } from '../../contract.ts';
import { badgeIn, seatsIn } from '../scene/moment.ts';
import { isPointHeld } from './goals.ts';

/** A sector's name and goal hang over its start for this long. */
const TITLE_TICKS = seconds(4);
/** The last of a choice's time, when its clock turns red and ticks. */
export const HURRY_SECONDS = 5;
const PERCENT_STEP = 2;
const DANGER_STEPS = 10;
/** A flood that is this near to a hero calls for a warning. */
const FLOOD_ALARM = 7 * TILE;

const BOSSES = ACTOR_IDS.filter((id) => ACTORS[id].group === 'boss');
const BLIMP_NEWS = { flying: null, docked: null, waiting: 'The blimp waits for you', harried: 'Clear the blimp’s way' };

const secondsOf = (ticks: number) => Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));

export function isFloodNear(view: View, trip: Trip, seats: readonly number[]): boolean {
  const isNear = (hero?: Hero) => hero?.status === 'playing' && hero.x - trip.journey.advance < FLOOD_ALARM;
  return isFlooding(view, trip) && seats.some((seat) => isNear(view.state.heroes[seat]));
}

/** Whether the goal was one that opens the way out, and has. */
export function isWayOpen(view: View, trip: Trip): boolean {
  return ['hold', 'escort', 'hunt'].includes(trip.sector.goal) && progressOf(view, trip) >= 100;
}

/** What the team should be doing and is not, if anything. */
function warningOf(frame: Frame<WormTypes>, trip: Trip): string | null {
  const { view } = frame;
  if (isFloodNear(view, trip, seatsIn(frame))) return 'Run! The flood is here';
  if (trip.sector.goal === 'escort') return BLIMP_NEWS[blimpStatusOf(view, trip)];
  const percent = progressOf(view, trip);
  const isLeft = trip.sector.goal === 'hold' && percent > 0 && percent < 100 && !isPointHeld(view);
  return isLeft ? 'Get back on the beacon' : null;
}

function placeOf({ goal, loot, level: { name, theme, backdrop, objects } }: Sector) {
  const boss = goal === 'boss' ? BOSSES.find((id) => objects.some(({ kind }) => kind === id)) : undefined;
  return { name, theme, backdrop, goal, loot, boss };
}

function memberOf(frame: Frame<WormTypes>, { seat, build }: Hero) {
  return {
    seat,
    name: frame.occupants[seat]?.name ?? '',
    badge: badgeIn(frame, seat),
    upgrades: [...(build?.upgrades ?? [])],
    isPicking: Boolean(build?.offer.length),
    vote: build?.vote ?? NO_VOTE,
  };
}

/** Someone at this screen who has a pick to make, or a vote. */
function chooserOf(frame: Frame<WormTypes>, { journey: { restTicks } }: Trip, seat: number) {
  const hero = frame.view.state.heroes[seat];
  if (!hero?.build || !isPresent(hero)) return [];
  const { offer, cursor, picks, choosingTicks } = hero.build;
  if (restTicks === null && offer.length === 0) return [];
  const secondsLeft = secondsOf(restTicks ?? CHOOSING_TICKS - choosingTicks);
  return { ...memberOf(frame, hero), offer: [...offer], cursor, picks, secondsLeft };
}

/** How the run went. Null until it is over. */
function endingOf({ state }: View, { itinerary, journey }: Trip) {
  if (state.outcome === 'playing') return null;
  const stops = itinerary.plan.ways.map((ways, depth) => {
    const sector = ways[journey.route[depth] ?? -1];
    const ticks = journey.sectorTicks[depth];
    return sector
      ? { ...placeOf(sector), isCleared: ticks !== undefined, seconds: secondsOf(ticks ?? state.time) }
      : null;
  });
  return { outcome: state.outcome, stops, cause: journey.cause };
}

export function expeditionReadoutOf(frame: Frame<WormTypes>) {
  const { view } = frame;
  const trip = tripOf(view);
  if (!trip) return null;
  const { itinerary, journey, sector, depth, waysOn } = trip;
  const isOn = view.state.outcome === 'playing';
  return {
    ...placeOf(sector),
    /** From 1. */
    number: depth + 1,
    sectors: itinerary.plan.ways.length,
    percent: Math.max(0, Math.floor(progressOf(view, trip) / PERCENT_STEP) * PERCENT_STEP),
    isWayOpen: isWayOpen(view, trip),
    warning: warningOf(frame, trip),
    danger: dangerOf(journey) + 1,
    dangerShare: Math.floor(dangerShareOf(journey) * DANGER_STEPS) / DANGER_STEPS,
    isResting: isOn && journey.restTicks !== null,
    ways: waysOn.map(placeOf),
    canCamp: itinerary.canCamp,
    choosers: isOn ? seatsIn(frame).flatMap((seat) => chooserOf(frame, trip, seat)) : [],
    canChoose: frame.isInControl,
    team: view.state.heroes.filter(isPresent).map((hero) => memberOf(frame, hero)),
    ending: endingOf(view, trip),
  };
}

export type ExpeditionReadout = NonNullable<ReturnType<typeof expeditionReadoutOf>>;
export type Member = ExpeditionReadout['team'][number];
export type Chooser = ExpeditionReadout['choosers'][number];
export type Way = ExpeditionReadout['ways'][number];

export function sectorBannerOf(view: View): { title: string; detail: string } | null {
  const trip = tripOf(view);
  if (!trip || trip.journey.restTicks !== null || view.state.time >= TITLE_TICKS) return null;
  return { title: trip.sector.level.name, detail: GOALS[trip.sector.goal].brief };
}
