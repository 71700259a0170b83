import { createRandom, type Random } from '../../../engine/random.ts';
import { seconds } from '../../../engine/time.ts';
import type { Point } from '../box.ts';
import { markOf } from '../marks.ts';
import { defersToPeople } from '../queries.ts';
import type { Placed } from '../stage.ts';
import type { Hero, View } from '../state.ts';
import type { Atlas } from './atlas.ts';
import type { Errand } from './errands.ts';
import { costFrom } from './pilot.ts';
import { errandKey, plan, type Route } from './planner.ts';
import type { Task } from './search.ts';
import type { Spot } from './spots.ts';

/** A route to something that moves goes stale sooner. */
const REPLAN_TICKS = { still: seconds(3), moving: seconds(0.5) };
/** With no progress for this long, an errand is put aside for a while. */
const STUCK_TICKS = seconds(30);
const SHUN_TICKS = seconds(45);
const BREAKING_TICKS = seconds(5);

/** Keeps a bot supplied with a route, planning a little at a time. */
export class Navigator {
  route: Route | null = null;
  /** Since when planning has found nothing to do. */
  idleSince: number | null = null;
  /** When the bot last got nearer to its goal, or hurt its quarry. */
  progressAt = 0;
  /** Errands put aside since the level last changed. */
  setbacks = 0;
  private readonly random: Random;
  private readonly luck = new Map<Placed | string, number>();
  private readonly shunnedUntil = new Map<Placed | string, number>();
  private failures: Point[] = [];
  private task: Task<Route | null> | null = null;
  private plannedAt = Number.NEGATIVE_INFINITY;
  private situation = '';
  private best = Number.POSITIVE_INFINITY;
  private quarryHealth = 0;
  private restarts = 0;
  private terrainChanges = 0;

  constructor(seed: string) {
    this.random = createRandom(seed);
  }

  update(view: View, atlas: Atlas, hero: Hero, spot: Spot | null, now: number): void {
    if (view.state.restarts !== this.restarts) this.startOver(view, now);
    this.watchProgress(view, spot, now);
    if (!this.task && spot && this.isStale(view, atlas, hero, spot, now)) {
      const { luck, random, failures } = this;
      const isShunned = (errand: Errand) => now < (this.shunnedUntil.get(errandKey(errand)) ?? 0);
      this.task = plan({ view, atlas, hero, start: spot, luck, random, failures, isShunned });
      this.plannedAt = now;
    }
  }

  /** Plans on until the route is ready, or `canGoOn` says to stop. */
  think(now: number, canGoOn: () => boolean): void {
    while (this.task && canGoOn()) {
      const step = this.task.next();
      if (step.done) this.adopt(step.value, now);
    }
  }

  /** After giving up, a bot may come back beside a teammate, and should not give up again at once. */
  takeHeart(): void {
    this.idleSince = null;
    this.setbacks = 0;
  }

  private startOver({ state }: View, now: number): void {
    this.restarts = state.restarts;
    this.luck.clear();
    this.failures = [];
    this.shunnedUntil.clear();
    this.adopt(null, now);
    this.takeHeart();
  }

  private adopt(route: Route | null, now: number): void {
    const isNew = !route || !this.route || errandKey(route.errand) !== errandKey(this.route.errand);
    if (isNew) {
      this.best = Number.POSITIVE_INFINITY;
      this.progressAt = now;
    }
    this.route = route;
    this.task = null;
    this.idleSince = route ? null : (this.idleSince ?? now);
  }

  private watchProgress({ state }: View, spot: Spot | null, now: number): void {
    if (!this.route) return;
    const { errand } = this.route;
    const cost = costFrom(this.route, spot);
    const quarry = errand.type === 'kill' ? state.actors.find(({ id }) => id === errand.thing.id)?.health : undefined;
    const health = quarry ?? (errand.type === 'break' ? state.terrainChanges : 0);
    if (cost < this.best || health !== this.quarryHealth || errand.type === 'join') this.progressAt = now;
    this.best = Math.min(this.best, cost);
    this.quarryHealth = health;
    const stalledTicks = now - this.progressAt;
    if (errand.type === 'break' && spot && cost === 0 && stalledTicks >= BREAKING_TICKS) {
      this.failures.push(spot);
      this.route = null;
    } else if (stalledTicks >= STUCK_TICKS) {
      this.shunnedUntil.set(errandKey(errand), now + SHUN_TICKS);
      this.setbacks++;
      this.route = null;
    }
  }

  private isStale({ state }: View, atlas: Atlas, hero: Hero, spot: Spot, now: number): boolean {
    const errand = this.route?.errand;
    const goalMark = errand && 'thing' in errand ? markOf(state, errand.thing) : 0;
    const { items, flags, heroes } = state;
    const statuses = heroes.map(({ status }) => status);
    const situation = [
      atlas.version,
      goalMark,
      items,
      flags,
      statuses,
      hero.gait === 'tank',
      defersToPeople(state, hero),
    ].join();
    const hasChanged = situation !== this.situation;
    const isLost = !this.route || costFrom(this.route, spot) === Number.POSITIVE_INFINITY;
    const isMoving = isLost || errand?.type === 'kill' || errand?.type === 'join';
    this.situation = situation;
    if (state.terrainChanges !== this.terrainChanges) this.setbacks = 0;
    this.terrainChanges = state.terrainChanges;
    return hasChanged || now - this.plannedAt >= REPLAN_TICKS[isMoving ? 'moving' : 'still'];
  }
}
