import { isWithin } from '../box.ts';
import type { Actor, Hero, View } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { nearestLine, px, TILE } from '../units.ts';
import type { Atlas } from './atlas.ts';
import { isDoneInPassing } from './errands.ts';
import { type Flight, type Trial, tryMove } from './flight.ts';
import { costOf, isElsewhere, MOST_WORK_PER_SPOT } from './links.ts';
import {
  ALL_JUMPS,
  begin,
  buttonsFor,
  copyManoeuvre,
  DROPS,
  IN_AIR,
  isAloft,
  type Manoeuvre,
  type Move,
  progressOf,
  runTo,
  SWIMS,
  steerings,
  swimTo,
  WALKS,
} from './moves.ts';
import type { Route } from './planner.ts';
import { UNREACHABLE } from './search.ts';
import { isStill, type Link, type Spot } from './spots.ts';

/** Where the bot is in following a route. It is plain data, so that a rehearsal can run on a copy. */
export interface Pilot {
  manoeuvre: Manoeuvre | null;
  from: Spot | null;
  /** When it began to look for a way off this spot. */
  waitingSince: number | null;
}

export interface Journey {
  view: View;
  atlas: Atlas;
  route: Route;
  hero: Hero;
}

/** Dearer than any route. */
const LAST_RESORT = 1_000_000;
const FOOTING_SIGHT = { width: px(240), height: px(240) };
const CRATE_REACH = { width: px(80), height: px(64) };
/** How long to shuffle towards a spot's middle before trying anything at all. */
const PATIENCE_TICKS = 30;
const RETRY_TICKS = 2;
/** A link that is this much dearer than the best is still worth a try. */
const SECOND_BEST_TICKS = 20;
const LINKS_TO_TRY = 3;
/** A prime, so that no rhythm of the bot's keeps step with it. */
const WHIM_TICKS = 67;

const MOVES_BY_GAIT: Record<Hero['gait'], Move[]> = {
  foot: [...WALKS, ...WALKS.flatMap((walk) => steerings(walk, 0)), ...ALL_JUMPS, ...DROPS],
  swim: SWIMS,
  tank: WALKS,
  tube: IN_AIR,
};

export function idlePilot(): Pilot {
  return { manoeuvre: null, from: null, waitingSince: null };
}

export function copyPilot({ manoeuvre, from, waitingSince }: Pilot): Pilot {
  return { manoeuvre: manoeuvre && copyManoeuvre(manoeuvre), from, waitingSince };
}

export function stopPiloting(pilot: Pilot): void {
  pilot.manoeuvre = null;
  pilot.from = null;
  pilot.waitingSince = null;
}

function footingsNear({ state }: View, hero: Hero): Actor[] {
  return state.actors.filter(
    (actor) => isWithin(actor, hero, FOOTING_SIGHT) && actor.isAwake && ACTORS[actor.kind].isFooting,
  );
}

export function spotUnder({ view, atlas, hero }: Omit<Journey, 'route'>): Spot | null {
  return atlas.spotOf(hero, view.state.actors);
}

export function costFrom(route: Route | null, spot: Spot | null): number {
  return route && spot ? route.costs.at(spot) : UNREACHABLE;
}

/** What is left to do after touching some things and ending at a spot. */
function costAfter(route: Route, touched: Link['touched'], spot: Spot | null): number {
  const { errand, mustReturn, costs } = route;
  const isDone = isDoneInPassing(errand) && touched.includes(errand.thing);
  // To touch the goal and then fall where there is no way back is no good, unless that was the plan.
  const isStranded = mustReturn && spot !== null && costs.at(spot) === UNREACHABLE;
  return isDone && !isStranded ? 0 : costFrom(route, spot);
}

function rehearse({ atlas, hero }: Journey, footings: Actor[], spot: Spot | null, move: Move): Flight {
  const trial: Trial = {
    terrain: atlas,
    from: hero,
    footings,
    column: spot?.column ?? nearestLine(hero.x),
    row: spot?.row ?? nearestLine(hero.y),
    isNewSpot: (flight) => isElsewhere(atlas.spotOf(flight.hero, flight.footings), spot),
  };
  const flight = tryMove(trial, move);
  atlas.work += flight.work;
  return flight;
}

function costLeft({ atlas, route }: Journey, flight: Flight): number {
  if (flight.end === 'lost') return UNREACHABLE;
  const spot = flight.end === 'landed' ? atlas.spotOf(flight.hero, flight.footings) : null;
  return costAfter(route, flight.touched, spot);
}

/** The best of all moves from exactly where the hero is, for when the atlas has no link that works. */
function improvise(journey: Journey, footings: Actor[], spot: Spot | null): Move | null {
  const { view, hero, route, atlas } = journey;
  const stopAt = atlas.work + MOST_WORK_PER_SPOT;
  let best: Move | null = null;
  let least = UNREACHABLE;
  const moves = isAloft(hero) ? IN_AIR : MOVES_BY_GAIT[hero.gait];
  for (const [index, move] of moves.entries()) {
    if (atlas.work > stopAt) break;
    const flight = rehearse(journey, footings, spot, move);
    if (flight.end === 'lost') continue;
    const left = costLeft(journey, flight);
    // With no way nearer, it varies its fidgeting, or it would come back to the same place and fail there again.
    const setback = LAST_RESORT + Math.min(left, LAST_RESORT) + ((view.state.time * (index + 1)) % WHIM_TICKS);
    const price = costOf(flight) + (left < costFrom(route, spot) ? left : setback);
    if (price < least) [best, least] = [move, price];
    // In the air there is no time to be choosy: any safe landing on the route will do.
    if (!spot && left < UNREACHABLE && flight.damage === 0) break;
  }
  return best;
}

/** The links that lead nearer, best first. */
function linksOnward({ atlas, route }: Journey, spot: Spot): Link[] {
  const here = costFrom(route, spot);
  const onward: { link: Link; total: number }[] = [];
  for (const link of atlas.linksOf(spot)) {
    const left = costAfter(route, link.touched, link.to);
    const total = link.cost + left;
    // Two platforms may never meet where the atlas hopes, so a rider takes any chance that comes.
    const isWorthTrying = total <= here + SECOND_BEST_TICKS || (spot.platform && link.to?.platform);
    if (left >= here || !isWorthTrying) continue;
    const dearer = onward.findIndex((other) => other.total > total);
    onward.splice(dearer < 0 ? onward.length : dearer, 0, { link, total });
  }
  return onward.slice(0, LINKS_TO_TRY).map(({ link }) => link);
}

function chooseMove(journey: Journey, pilot: Pilot, footings: Actor[], spot: Spot | null): Move | null {
  const { route, view } = journey;
  const here = costFrom(route, spot);
  pilot.waitingSince ??= view.state.time;
  const waited = view.state.time - pilot.waitingSince;
  if (!spot) return waited % PATIENCE_TICKS === 0 ? improvise(journey, footings, null) : null;
  if (here === 0 || here === UNREACHABLE || waited % RETRY_TICKS !== 0) return null;

  const links = linksOnward(journey, spot);
  for (const { move, cost, isStroll } of links) {
    if (!move) continue;
    if (isStroll && !footings.some((footing) => isWithin(footing, journey.hero, CRATE_REACH))) return move;
    const flight = rehearse(journey, footings, spot, move);
    if (costLeft(journey, flight) < here && (flight.damage === 0 || costOf(flight) <= cost + PATIENCE_TICKS))
      return move;
  }
  const awaitsPlatform = [spot, ...links.map(({ to }) => to)].some((each) => each?.platform && !isStill(each.platform));
  if (awaitsPlatform || waited < PATIENCE_TICKS) return null;
  pilot.waitingSince = view.state.time;
  return improvise(journey, footings, spot);
}

/** Keeps to the middle of a spot, or of the platform that is there. */
function holdStill(hero: Hero, footings: readonly Actor[], spot: Spot | null): number {
  if (!spot) return 0;
  if (spot.gait === 'swim') return swimTo(hero, spot.column, spot.row);
  const middle = footings.find(({ id }) => id === hero.footing)?.x ?? spot.x;
  return Math.abs(middle - hero.x) > TILE / 8 ? runTo(hero, middle) : 0;
}

/** Ends the manoeuvre if it has run its course. */
export function checkProgress(journey: Journey, pilot: Pilot): void {
  const progress = pilot.manoeuvre ? progressOf(pilot.manoeuvre, journey.hero, journey.view.state.time) : 'going';
  if (progress === 'landed' || (progress === 'moved' && isElsewhere(spotUnder(journey), pilot.from)))
    stopPiloting(pilot);
}

/** The buttons that take the hero along the route for one step, from the spot that they are at. */
export function steer(journey: Journey, pilot: Pilot, spot: Spot | null): number {
  const { view, hero } = journey;
  const { time } = view.state;
  if (!pilot.manoeuvre) {
    const footings = footingsNear(view, hero);
    if (spot !== pilot.from && !spot?.platform) pilot.waitingSince = null;
    pilot.from = spot;
    const move = chooseMove(journey, pilot, footings, spot);
    if (!move) return holdStill(hero, footings, spot);
    pilot.manoeuvre = begin(move, spot?.column ?? nearestLine(hero.x), spot?.row ?? nearestLine(hero.y), time);
  }
  return buttonsFor(pilot.manoeuvre, hero, time);
}
