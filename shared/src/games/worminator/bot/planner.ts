import { defersToPeople } from '../queries.ts';
import type { Placed } from '../stage.ts';
import type { View } from '../state.ts';
import type { Atlas } from './atlas.ts';
import { type Errand, endTest, errandKey, isDoneInPassing } from './errands.ts';
import { type Costs, costsTo, explore, type Reach, type Task } from './search.ts';
import type { Link, Spot } from './spots.ts';
import { type Mind, type Wish, wishesOf } from './wishes.ts';

/** An errand, and what it costs to finish it from each spot. */
export interface Route extends Pick<Wish, 'mustReturn' | 'isIdle'> {
  errand: Errand;
  costs: Costs;
  /** Its wish's place among the bot's wishes. */
  rank: number;
}

export interface Brief extends Mind {
  atlas: Atlas;
  start: Spot;
  /** What an errand's cost is multiplied by, when the choice is a gamble. */
  luckOf(errand: Errand): number;
  /** What it has tried and failed to do lately. */
  isShunned(errand: Errand): boolean;
}

/** A bot that follows a person looks no further than this, and regroups instead. */
const FOLLOWING_TICKS = 420;
/** Between plans of the whole level, a bot looks only this far round it. */
const NEARBY_TICKS = 300;

/** Asking of this many spots whether an errand can end there costs as much as a step of movement. */
const END_TESTS_PER_STEP = 4;

interface Way {
  from: Spot;
  link: Link | null;
}

/** What can be done from one spot, as things stand. */
class Outlook {
  readonly reach: Reach;
  private readonly view: View;
  /** What it costs to come back from each spot. */
  private readonly returns: Costs;
  private readonly touching = new Map<Placed, Way[]>();

  constructor(view: View, reach: Reach, returns: Costs) {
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

function* lookRound({ view, atlas, start }: Brief, limit?: number): Task<Outlook> {
  const reach = yield* explore(atlas, [start], limit);
  // A driver who gets out has come back once they stand where the tank does.
  const homes = [start, start.gait === 'tank' ? atlas.spotAt('foot', start.column, start.y) : null];
  const returns = yield* costsTo(
    atlas,
    reach,
    homes.flatMap((home): [Spot, number][] => (home ? [[home, 0]] : [])),
  );
  atlas.work += reach.spots.length;
  return new Outlook(view, reach, returns);
}

function* chooseRoute(brief: Brief, outlook: Outlook, wishes: readonly Wish[]): Task<Route | null> {
  const { atlas, isShunned, luckOf } = brief;
  for (const [rank, { errands, mustReturn, worth, isGamble, isIdle }] of wishes.entries()) {
    let best: { errand: Errand; ways: Way[]; price: number } | null = null;
    for (const errand of errands.filter((each) => !isShunned(each))) {
      const ways = outlook.waysTo(errand, mustReturn);
      const cost = outlook.costOf(ways);
      const price = cost * (isGamble ? luckOf(errand) : 1);
      const isWorthIt = ways.length > 0 && cost <= (worth?.(errand) ?? cost);
      if (isWorthIt && (!best || price < best.price)) best = { errand, ways, price };
      atlas.work += isDoneInPassing(errand) ? 1 : Math.floor(outlook.reach.spots.length / END_TESTS_PER_STEP);
      yield;
    }
    if (!best) continue;
    const ends = best.ways.map(({ from, link }): [Spot, number] => [from, link?.cost ?? 0]);
    return { errand: best.errand, rank, mustReturn, isIdle, costs: yield* costsTo(atlas, outlook.reach, ends) };
  }
  return null;
}

/** Null if there is nothing to do from here. */
export function* plan(brief: Brief): Task<Route | null> {
  const limit = defersToPeople(brief.view.state, brief.hero) ? FOLLOWING_TICKS : undefined;
  return yield* chooseRoute(brief, yield* lookRound(brief, limit), wishesOf(brief));
}

/** Keeps to a route, unless something more pressing is near, or its goal is near and has moved. */
export function* reconsider(brief: Brief, route: Route): Task<Route> {
  const isLikeGoal = (errand: Errand) =>
    route.errand.type === 'kill' ? errand.type === 'kill' : errandKey(errand) === errandKey(route.errand);
  const wishes = wishesOf(brief)
    .slice(0, route.rank + 1)
    .map((wish, rank) => (rank < route.rank ? wish : { ...wish, errands: wish.errands.filter(isLikeGoal) }));
  return (yield* chooseRoute(brief, yield* lookRound(brief, NEARBY_TICKS), wishes)) ?? route;
}
