import type { Atlas } from './atlas.ts';
import type { Link, Spot } from './spots.ts';

/** A search that stops now and then, so that its caller can spread it over ticks. */
export type Task<Result> = Generator<void, Result>;

/** By a spot's index. A spot that is missing is out of reach. */
export type Costs = (number | undefined)[];

/** All that can be reached from a spot. */
export interface Reach {
  /** Nearest first. */
  spots: Spot[];
  costs: Costs;
  /** By a spot's index: the links that lead to it, each turned about. */
  arrivals: ({ to: Spot; cost: number }[] | undefined)[];
}

/** Looking at a spot that is already linked is worth this many steps of movement. */
const VISIT_WORK = 2;

/** Dijkstra's search. Costs are small whole numbers, so the queue is an array of buckets. */
function* spread(
  atlas: Atlas,
  sources: Iterable<[Spot, number]>,
  neighboursOf: (spot: Spot) => readonly Pick<Link, 'to' | 'cost'>[],
  limit: number,
): Task<Costs> {
  const costs: Costs = new Array(atlas.spots.length);
  const buckets: Spot[][] = [];
  const offer = (spot: Spot, cost: number) => {
    if (cost > limit || cost >= (costs[spot.index] ?? Number.POSITIVE_INFINITY)) return;
    costs[spot.index] = cost;
    buckets[cost] ??= [];
    buckets[cost].push(spot);
  };
  for (const [spot, cost] of sources) offer(spot, cost);
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const spot of buckets[cost] ?? []) {
      if (costs[spot.index] !== cost) continue;
      for (const link of neighboursOf(spot)) {
        if (link.to) offer(link.to, cost + link.cost);
      }
      atlas.work += VISIT_WORK;
      yield;
    }
  }
  return costs;
}

export function* explore(atlas: Atlas, starts: readonly Spot[], limit = Number.POSITIVE_INFINITY): Task<Reach> {
  const spots: Spot[] = [];
  const arrivals: Reach['arrivals'] = [];
  const linksOf = (spot: Spot) => {
    spots.push(spot);
    const links = atlas.linksOf(spot);
    for (const { to, cost } of links) {
      if (!to) continue;
      arrivals[to.index] ??= [];
      arrivals[to.index]?.push({ to: spot, cost });
    }
    return links;
  };
  const costs = yield* spread(
    atlas,
    starts.map((start) => [start, 0]),
    linksOf,
    limit,
  );
  return { spots, costs, arrivals };
}

/** What it costs to get from each spot of a reach to one of the ends, each of which has a cost of its own. */
export function costsTo(atlas: Atlas, { arrivals }: Reach, ends: Iterable<[Spot, number]>): Task<Costs> {
  return spread(atlas, ends, (spot) => arrivals[spot.index] ?? [], Number.POSITIVE_INFINITY);
}
