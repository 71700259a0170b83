import type { Atlas } from './atlas.ts';
import type { Spot } from './spots.ts';

/** A search that stops now and then, so that its caller can spread it over ticks. */
export type Task<Result> = Generator<void, Result>;

export const UNREACHABLE = Number.POSITIVE_INFINITY;

/** Looking at a spot that is already linked is worth this many steps of movement. */
const VISIT_WORK = 1;
/** A search offers to stop each time it has done this much. */
const WORK_BETWEEN_STOPS = 200;

/** A number of ticks for each spot. */
export class Costs {
  private ticks: Float32Array;

  constructor({ chart }: Atlas) {
    this.ticks = new Float32Array(chart.spotCount).fill(UNREACHABLE);
  }

  at({ index }: Spot): number {
    return index < this.ticks.length ? (this.ticks[index] as number) : UNREACHABLE;
  }

  set({ index }: Spot, cost: number): void {
    if (index >= this.ticks.length) {
      const longer = new Float32Array(2 * index + 1).fill(UNREACHABLE);
      longer.set(this.ticks);
      this.ticks = longer;
    }
    this.ticks[index] = cost;
  }
}

/** The open end of Dijkstra's search: a binary heap of spots, cheapest first. */
class Frontier {
  readonly costs: Costs;
  private readonly spots: Spot[] = [];
  private readonly keys: number[] = [];

  constructor(atlas: Atlas) {
    this.costs = new Costs(atlas);
  }

  get isEmpty(): boolean {
    return this.spots.length === 0;
  }

  offer(spot: Spot, cost: number): void {
    const { spots, keys, costs } = this;
    if (cost >= costs.at(spot)) return;
    costs.set(spot, cost);
    let place = spots.length;
    for (let parent = (place - 1) >> 1; place > 0 && (keys[parent] as number) > cost; parent = (place - 1) >> 1) {
      spots[place] = spots[parent] as Spot;
      keys[place] = keys[parent] as number;
      place = parent;
    }
    spots[place] = spot;
    keys[place] = cost | 0;
  }

  /** The cheapest spot not yet taken. Null if there is none, or if it costs more than `limit`. */
  take(limit: number): Spot | null {
    while (!this.isEmpty && (this.keys[0] as number) <= limit) {
      const spot = this.spots[0] as Spot;
      const isCurrent = this.keys[0] === this.costs.at(spot);
      this.dropFirst();
      if (isCurrent) return spot;
    }
    return null;
  }

  private dropFirst(): void {
    const { spots, keys } = this;
    const spot = spots.pop() as Spot;
    const key = keys.pop() as number;
    if (spots.length === 0) return;
    let place = 0;
    for (let child = 1; child < keys.length; child = 2 * place + 1) {
      if (child + 1 < keys.length && (keys[child + 1] as number) < (keys[child] as number)) child++;
      if ((keys[child] as number) >= key) break;
      spots[place] = spots[child] as Spot;
      keys[place] = keys[child] as number;
      place = child;
    }
    spots[place] = spot;
    keys[place] = key;
  }
}

/** All that can be reached from some spots, found only as far as it has been asked to look. */
export class Reach {
  /** Nearest first. */
  readonly spots: Spot[] = [];
  /** It has every spot that costs no more than this. */
  limit = -1;
  private readonly atlas: Atlas;
  private readonly frontier: Frontier;

  constructor(atlas: Atlas, starts: readonly Spot[]) {
    this.atlas = atlas;
    this.frontier = new Frontier(atlas);
    for (const start of starts) this.frontier.offer(start, 0);
  }

  costTo(spot: Spot): number {
    const cost = this.frontier.costs.at(spot);
    return cost <= this.limit ? cost : UNREACHABLE;
  }

  *growTo(limit: number): Task<void> {
    while (this.visitSome(limit)) yield;
    this.limit = this.frontier.isEmpty ? UNREACHABLE : Math.max(this.limit, limit);
  }

  /** What it costs to get from each of its spots to one of the ends, each of which has a cost of its own. */
  *costsTo(ends: Iterable<[Spot, number]>): Task<Costs> {
    const frontier = new Frontier(this.atlas);
    for (const [spot, cost] of ends) frontier.offer(spot, cost);
    while (this.retraceSome(frontier)) yield;
    return frontier.costs;
  }

  /** False once there is nothing left within the limit. */
  private visitSome(limit: number): boolean {
    const { atlas, frontier } = this;
    for (const stopAt = atlas.work + WORK_BETWEEN_STOPS; atlas.work < stopAt; atlas.work += VISIT_WORK) {
      const spot = frontier.take(limit);
      if (!spot) return false;
      this.spots.push(spot);
      const here = frontier.costs.at(spot);
      for (const { to, cost } of atlas.linksOf(spot)) if (to) frontier.offer(to, here + cost);
    }
    return true;
  }

  private retraceSome(frontier: Frontier): boolean {
    const { atlas } = this;
    for (const stopAt = atlas.work + WORK_BETWEEN_STOPS; atlas.work < stopAt; atlas.work += VISIT_WORK) {
      const spot = frontier.take(UNREACHABLE);
      if (!spot) return false;
      const here = frontier.costs.at(spot);
      for (const { from, cost } of atlas.linksTo(spot)) {
        if (this.costTo(from) < UNREACHABLE) frontier.offer(from, here + cost);
      }
    }
    return true;
  }
}

/** Every spot that can be reached from some others, nearest first. Null if the atlas works up to `workLimit` first. */
export function exploreAll(atlas: Atlas, starts: readonly Spot[], workLimit = UNREACHABLE): Spot[] | null {
  const reach = new Reach(atlas, starts);
  for (const _ of reach.growTo(UNREACHABLE)) if (atlas.work >= workLimit) return null;
  return reach.spots;
}
