import { type Random, randomBelow } from '../../../engine/random.ts';
import type { Point } from '../box.ts';
import { Mark, markOf } from '../marks.ts';
import { defersToPeople, isAttentivePerson } from '../queries.ts';
import type { Placed } from '../stage.ts';
import type { Hero, View } from '../state.ts';
import { TILE } from '../units.ts';
import type { Atlas } from './atlas.ts';
import {
  doorErrands,
  type Errand,
  endTest,
  exitErrands,
  isDoneInPassing,
  progressErrands,
  worthOf,
} from './errands.ts';
import { canBreakWalls, isArmed } from './gunnery.ts';
import { type Costs, costsTo, explore, type Reach, type Task } from './search.ts';
import type { Link, Spot } from './spots.ts';

/** An errand, and what it costs to finish it from each spot. */
export interface Route {
  errand: Errand;
  costs: Costs;
  /** The hero must end up where they can come back from. */
  mustReturn: boolean;
}

/** A bot that follows a person looks no further than this, and regroups instead. */
const FOLLOWING_TICKS = 420;
const FOLLOWING_DISTANCE = 3 * TILE;
/** A follower strays only this far for supplies. */
const STRAYING_TICKS = 90;
const RESCUE_TICKS = 420;

interface Way {
  from: Spot;
  link: Link | null;
}

/** What can be done from one spot, as things stand. */
class Outlook {
  private readonly view: View;
  private readonly reach: Reach;
  /** What it costs to come back from each spot. */
  private readonly returns: Costs;
  private readonly touching = new Map<Placed, Way[]>();

  constructor(view: View, atlas: Atlas, reach: Reach, returns: Costs) {
    this.view = view;
    this.reach = reach;
    this.returns = returns;
    for (const from of reach.spots) {
      for (const link of from.links ?? []) {
        for (const thing of link.touched) {
          if (!this.touching.has(thing)) this.touching.set(thing, []);
          this.touching.get(thing)?.push({ from, link });
        }
      }
    }
    atlas.work += reach.spots.length;
  }

  /** With `mustReturn`, only the ways that leave the hero able to come back. */
  waysTo(errand: Errand, mustReturn: boolean): Way[] {
    const ways = isDoneInPassing(errand)
      ? (this.touching.get(errand.thing) ?? [])
      : this.reach.spots.filter(endTest(this.view, errand)).map((from) => ({ from, link: null }));
    return mustReturn ? ways.filter(({ from, link }) => this.returns[(link?.to ?? from).index] !== undefined) : ways;
  }

  costOf(ways: readonly Way[]): number {
    const costs = ways.map(({ from, link }) => (this.reach.costs[from.index] ?? 0) + (link?.cost ?? 0));
    return costs.reduce((least, cost) => Math.min(least, cost), Number.POSITIVE_INFINITY);
  }
}

/** Errands of one kind. The first list with one that can be done decides. */
interface Wishes {
  errands: Errand[];
  mustReturn: boolean;
  /** The most that an errand may cost. */
  worth?(errand: Errand): number;
  /** A wrong choice here can lose the level, so it is left partly to chance, and another try goes another way. */
  isGamble?: boolean;
}

function supplies(view: View, hero: Hero, most: number): Wishes {
  const worth = (errand: Errand) =>
    'thing' in errand && errand.thing.family === 'pickup' ? Math.min(most, worthOf(view, hero, errand.thing)) : 0;
  const errands = view.stage.pickups
    .map((thing): Errand => ({ type: 'touch', thing }))
    .filter((errand) => worth(errand) > 0);
  return { errands, mustReturn: true, worth };
}

function rescues({ state }: View): Wishes {
  const errands = state.heroes
    .filter(({ status }) => status === 'down')
    .map(({ seat }): Errand => ({ type: 'join', seat, distance: TILE }));
  return { errands, mustReturn: false, worth: () => RESCUE_TICKS };
}

function followersWishes(view: View, hero: Hero): Wishes[] {
  const { heroes, exitTicks } = view.state;
  const leader = heroes.find((other) => isAttentivePerson(other) && other.status === 'playing');
  // Each keeps its own distance, so that they do not stand in a heap.
  const distance = FOLLOWING_DISTANCE + hero.seat * TILE;
  return [
    rescues(view),
    { errands: exitTicks === null ? [] : exitErrands(view), mustReturn: false },
    supplies(view, hero, STRAYING_TICKS),
    { errands: leader ? [{ type: 'join', seat: leader.seat, distance }] : [], mustReturn: false },
  ];
}

function leadersWishes({ view, hero, failures }: Brief): Wishes[] {
  const { stage, state } = view;
  const canShoot = isArmed(state, hero);
  const canBreak = canBreakWalls(state, hero);
  const progress = progressErrands(view).filter(({ type }) => canShoot || type !== 'kill');
  const walls: Errand[] = canBreak && stage.breakableBits.size > 0 ? [{ type: 'break', failures }] : [];
  const isParked = (tank: Placed) =>
    markOf(state, tank) !== Mark.Absent && !state.heroes.some((other) => other.tank === tank.id);
  const tanks = stage.actors
    .filter((actor) => actor.kind === 'tank' && isParked(actor))
    .map((thing): Errand => ({ type: 'board', thing }));
  const exits = exitErrands(view);
  const isPlain = (exit: Errand) => 'thing' in exit && exit.thing.object.level === undefined;
  return [
    rescues(view),
    supplies(view, hero, Number.POSITIVE_INFINITY),
    { errands: exits.some(isPlain) ? exits.filter(isPlain) : exits, mustReturn: false },
    { errands: progress, mustReturn: true },
    { errands: doorErrands(view), mustReturn: true, isGamble: true },
    { errands: walls, mustReturn: true },
    { errands: [...progress, ...doorErrands(view), ...walls], mustReturn: false, isGamble: true },
    { errands: hero.gait === 'tank' ? [] : tanks, mustReturn: false },
    { errands: exits, mustReturn: false },
    // Out of ammunition with something still to shoot, any supplies will do.
    {
      ...supplies(view, hero, Number.POSITIVE_INFINITY),
      worth: () => (canBreak ? 0 : Number.POSITIVE_INFINITY),
      mustReturn: false,
    },
  ];
}

export interface Brief {
  view: View;
  atlas: Atlas;
  hero: Hero;
  start: Spot;
  /** Holds each errand's luck steady, so that the bot does not dither between two. */
  luck: Map<Placed | string, number>;
  random: Random;
  /** Places from which a wall would not break. */
  failures: readonly Point[];
  /** What it has tried and failed to do lately. */
  isShunned(errand: Errand): boolean;
}

export function errandKey(errand: Errand): Placed | string {
  return 'thing' in errand ? errand.thing : errand.type;
}

function luckOf({ luck, random }: Brief, errand: Errand): number {
  const factor = luck.get(errandKey(errand)) ?? 1 + randomBelow(random, 4) * randomBelow(random, 2);
  luck.set(errandKey(errand), factor);
  return factor;
}

/** Null if there is nothing to do from here. */
export function* plan(brief: Brief): Task<Route | null> {
  const { view, atlas, hero, start, isShunned } = brief;
  const follows = defersToPeople(view.state, hero);
  const reach = yield* explore(atlas, [start], follows ? FOLLOWING_TICKS : undefined);
  const outlook = new Outlook(view, atlas, reach, yield* costsTo(atlas, reach, [[start, 0]]));

  for (const { errands, mustReturn, worth, isGamble } of follows ? followersWishes(view, hero) : leadersWishes(brief)) {
    let best: { errand: Errand; ways: Way[]; price: number } | null = null;
    for (const errand of errands) {
      if (isShunned(errand)) continue;
      const ways = outlook.waysTo(errand, mustReturn);
      const cost = outlook.costOf(ways);
      const price = cost * (isGamble ? luckOf(brief, errand) : 1);
      if (ways.length > 0 && cost <= (worth?.(errand) ?? cost) && price < (best?.price ?? price + 1))
        best = { errand, ways, price };
      atlas.work += errand.type === 'touch' ? 1 : reach.spots.length >> 2;
      yield;
    }
    if (!best) continue;
    const ends = best.ways.map(({ from, link }): [Spot, number] => [from, link?.cost ?? 0]);
    return { errand: best.errand, mustReturn, costs: yield* costsTo(atlas, reach, ends) };
  }
  return null;
}
