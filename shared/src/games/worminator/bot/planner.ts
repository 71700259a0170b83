import { defersToPeople } from '../queries.ts';
import type { Atlas } from './atlas.ts';
import { type Errand, endTest, isDoneInPassing, leastTicksTo } from './errands.ts';
import { type Costs, Reach, type Task, UNREACHABLE } from './search.ts';
import type { Link, Spot } from './spots.ts';
import { type Mind, type Wish, wishesOf } from './wishes.ts';

/** An errand, and what it costs to finish it from each spot. */
export interface Route extends Pick<Wish, 'mustReturn' | 'isIdle'> {
  errand: Errand;
  costs: Costs;
  /** Its wish's place among the bot's wishes. */
  rank: number;
  /** It is a step aside, after which the route before it still holds. */
  isDetour: boolean;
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
/** A search looks this far first, and further only for what it has not found. */
const FIRST_LOOK_TICKS = 130;
const WIDENING = 3;
/** Past this, it may as well look everywhere. */
const LAST_LOOK_TICKS = 1200;

/** Asking of this many spots whether an errand can end there costs as much as a step of movement. */
const END_TESTS_PER_STEP = 8;

/** A place to finish an errand from: by a link that touches its goal, or with no link by staying there. */
type Way = Pick<Link, 'from' | 'to' | 'cost'>;

interface Choice {
  errand: Errand;
  ways: Way[];
  price: number;
}

/** What can be done from one spot, as things stand. It searches only as much as its questions need. */
class Outlook {
  private readonly brief: Brief;
  private readonly reach: Reach;
  /** What it costs to come back from each spot, and the reach's limit when that was worked out. */
  private returns: { costs: Costs; limit: number } | null = null;

  constructor(brief: Brief) {
    this.brief = brief;
    this.reach = new Reach(brief.atlas, [brief.start]);
  }

  /** The route for the first wish that has an errand within `horizon` ticks. */
  *routeFor(wishes: readonly Wish[], horizon: number): Task<Route | null> {
    for (const [rank, wish] of wishes.entries()) {
      const choice = yield* this.search(wish, horizon);
      if (!choice) continue;
      const costs = yield* this.reach.costsTo(choice.ways.map(({ from, cost }) => [from, cost]));
      const { mustReturn, isIdle, worth } = wish;
      return { errand: choice.errand, rank, mustReturn, isIdle, isDetour: worth !== undefined, costs };
    }
    return null;
  }

  private *search(wish: Wish, horizon: number): Task<Choice | null> {
    const { view, start, isShunned } = this.brief;
    const mostFor = (errand: Errand) => Math.min(horizon, wish.worth?.(errand) ?? horizon);
    const errands = wish.errands.filter((each) => leastTicksTo(view, start, each) <= mostFor(each) && !isShunned(each));
    if (errands.length === 0) return null;
    // Seeing that there is a way back takes a look past the goal.
    const furthest = Math.min(horizon, Math.max(...errands.map(mostFor)) + (wish.mustReturn ? FIRST_LOOK_TICKS : 0));
    for (let limit = wish.isGamble ? furthest : FIRST_LOOK_TICKS; ; limit = WIDENING * this.reach.limit) {
      yield* this.reach.growTo(limit > LAST_LOOK_TICKS ? furthest : Math.min(limit, furthest));
      const choice = yield* this.choose(wish, errands);
      if (choice || this.reach.limit >= furthest) return choice;
    }
  }

  private *choose({ mustReturn, worth, isGamble }: Wish, errands: readonly Errand[]): Task<Choice | null> {
    let best: Choice | null = null;
    for (const errand of errands) {
      const most = worth?.(errand) ?? UNREACHABLE;
      let ways = this.waysTo(errand);
      yield;
      if (ways.length === 0 || this.costOf(ways) > most) continue;
      if (mustReturn) {
        const returns = yield* this.costsOfReturning();
        ways = ways.filter(({ from, to }) => returns.at(to ?? from) < UNREACHABLE);
      }
      const cost = this.costOf(ways);
      const price = cost * (isGamble ? this.brief.luckOf(errand) : 1);
      if (cost <= most && price < (best?.price ?? UNREACHABLE)) best = { errand, ways, price };
    }
    return best;
  }

  private waysTo(errand: Errand): Way[] {
    const { reach } = this;
    const { atlas, view } = this.brief;
    atlas.work++;
    if (isDoneInPassing(errand))
      return atlas.linksTouching(errand.thing).filter(({ from }) => reach.costTo(from) < UNREACHABLE);
    atlas.work += Math.floor(reach.spots.length / END_TESTS_PER_STEP);
    return reach.spots.filter(endTest(view, errand)).map((from) => ({ from, to: null, cost: 0 }));
  }

  private costOf(ways: readonly Way[]): number {
    return ways.reduce((least, { from, cost }) => Math.min(least, this.reach.costTo(from) + cost), UNREACHABLE);
  }

  private *costsOfReturning(): Task<Costs> {
    const { reach } = this;
    if (this.returns?.limit === reach.limit) return this.returns.costs;
    const { atlas, start } = this.brief;
    // A driver who gets out has come back once they stand where the tank does.
    const onFoot = start.gait === 'tank' ? atlas.spotAt('foot', start.column, start.y) : null;
    const costs = yield* reach.costsTo([start, onFoot ?? start].map((home) => [home, 0]));
    this.returns = { costs, limit: reach.limit };
    return costs;
  }
}

/** Null if there is nothing to do from here. */
export function plan(brief: Brief): Task<Route | null> {
  const horizon = defersToPeople(brief.view.state, brief.hero) ? FOLLOWING_TICKS : UNREACHABLE;
  return new Outlook(brief).routeFor(wishesOf(brief), horizon);
}

/** Keeps to a route, unless something more pressing is near, or its goal is near and may have moved. */
export function* reconsider(brief: Brief, route: Route): Task<Route> {
  const { errand: goal } = route;
  const mayHaveMoved = ({ type }: Errand) =>
    type === goal.type && (type === 'kill' || type === 'join' || type === 'stand');
  const wishes = wishesOf(brief)
    .slice(0, route.rank + 1)
    .map((wish, rank) => (rank < route.rank ? wish : { ...wish, errands: wish.errands.filter(mayHaveMoved) }));
  return (yield* new Outlook(brief).routeFor(wishes, NEARBY_TICKS)) ?? route;
}
