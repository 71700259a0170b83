import { createRandom, type Random, randomBelow } from '../../../engine/random.ts';
import { seconds } from '../../../engine/time.ts';
import type { Point } from '../box.ts';
import { bossInPlay, defersToPeople, isAttentivePerson } from '../queries.ts';
import type { Hero, State, View } from '../state.ts';
import type { Atlas } from './atlas.ts';
import { type Errand, type ErrandKey, errandKey, isStillWanted, survivorOf } from './errands.ts';
import { isArmed } from './gunnery.ts';
import { costFrom } from './pilot.ts';
import { type Brief, plan, type Route, reconsider } from './planner.ts';
import { type Task, UNREACHABLE } from './search.ts';
import type { Spot } from './spots.ts';

/** How often it looks round. A route to something that moves goes stale sooner. */
const LOOK_TICKS = { still: seconds(1.5), moving: seconds(0.5) };
/** How often it plans the whole level again when nothing has changed: on its way, and with nowhere to go. */
const REPLAN_TICKS = { busy: seconds(10), idle: seconds(1) };
/** With no progress for this long, an errand is put aside for a while. */
const STALL_TICKS = seconds(20);
const SHUN_TICKS = seconds(30);
const BREAKING_TICKS = seconds(5);
/** It is stuck when it is idle, or has failed at so many errands, and the team has made no headway for so long. */
const STUCK = { idleTicks: seconds(10), setbacks: 3, headwayTicks: seconds(60) };
/** It stays at a person's mark for this long after the mark has faded. */
const POST_TICKS = seconds(8);

/** Changes with anything that a team achieves. */
function headwayOf(state: State): number {
  return state.score + state.terrainChanges + state.flags.length - (bossInPlay(state)?.health ?? 0);
}

/** Keeps a bot supplied with a route, planning a little at a time. */
export class Navigator {
  route: Route | null = null;
  /** Since when planning has found nothing to do. */
  idleSince: number | null = null;
  /** When the bot last got nearer to its goal, or hurt its quarry. */
  progressAt = 0;
  private readonly random: Random;
  private readonly isCurious: boolean;
  /** Holds each errand's luck steady, so that the bot does not dither between two. */
  private readonly luck = new Map<ErrandKey, number>();
  private readonly shunnedUntil = new Map<ErrandKey, number>();
  private failures: Point[] = [];
  private post: (Point & { until: number }) | null = null;
  private task: Task<Route | null> | null = null;
  private plannedAt = Number.NEGATIVE_INFINITY;
  private lookedAt = Number.NEGATIVE_INFINITY;
  /** A change in any of these calls for a new plan. */
  private situation: unknown[] = [];
  /** The route that a detour took the place of. */
  private interrupted: Route | null = null;
  /** The route in hand is being planned afresh, so it is not one to come back to. */
  private isOutdated = false;
  private wasWanted = false;
  private isFollowing = false;
  private leastCost = Number.POSITIVE_INFINITY;
  private quarryHealth = 0;
  private restarts = 0;
  private headway = 0;
  private headwayAt = 0;
  /** Errands put aside since the team last made headway. */
  private setbacks = 0;

  constructor(seed: string, isCurious: boolean) {
    this.random = createRandom(seed);
    this.isCurious = isCurious;
  }

  update(view: View, atlas: Atlas, hero: Hero, spot: Spot | null, now: number): void {
    if (view.state.restarts !== this.restarts) this.startOver(view.state, now);
    this.watchTeam(view.state, now);
    this.watchRole(view.state, hero);
    this.watchProgress(view, spot, now);
    if (!this.task && spot) this.task = this.nextTask(view, atlas, hero, spot, now);
  }

  /** Plans on until the route is ready, or the atlas has worked up to `workLimit`. */
  think(now: number, atlas: Atlas, workLimit: number): void {
    while (this.task && atlas.work < workLimit) {
      const step = this.task.next();
      if (!step.done) continue;
      // Trying again beats standing still.
      if (!step.value) this.shunnedUntil.clear();
      this.adopt(step.value, now);
    }
  }

  /** The bots of a team see the same headway, so they give up together, and the level starts again. */
  isStuck(now: number): boolean {
    const isAtALoss = now - (this.idleSince ?? now) > STUCK.idleTicks || this.setbacks >= STUCK.setbacks;
    return isAtALoss && now - this.headwayAt > STUCK.headwayTicks;
  }

  /** After giving up, a bot may come back beside a teammate, and should not give up again at once. */
  takeHeart(now: number): void {
    this.headwayAt = now;
    this.setbacks = 0;
  }

  private startOver({ restarts }: State, now: number): void {
    this.restarts = restarts;
    this.luck.clear();
    this.failures = [];
    this.shunnedUntil.clear();
    this.adopt(null, now);
    this.takeHeart(now);
  }

  private adopt(route: Route | null, now: number): void {
    const isNew = !route || !this.route || errandKey(route.errand) !== errandKey(this.route.errand);
    if (isNew) {
      this.leastCost = Number.POSITIVE_INFINITY;
      this.progressAt = now;
      this.wasWanted = route !== null;
    }
    if (!route?.isDetour || this.isOutdated) this.interrupted = null;
    else if (this.route && !this.route.isDetour) this.interrupted = this.route;
    this.isOutdated = false;
    this.route = route;
    this.task = null;
    this.idleSince = route && !route.isIdle ? null : (this.idleSince ?? now);
  }

  private watchTeam(state: State, now: number): void {
    const headway = headwayOf(state);
    if (headway !== this.headway) this.takeHeart(now);
    this.headway = headway;
    const mark = state.heroes.find((hero) => hero.mark && isAttentivePerson(hero))?.mark;
    if (mark) this.post = { x: mark.x, y: mark.y, until: now + POST_TICKS };
    else if (now > (this.post?.until ?? now)) this.post = null;
  }

  /** A leader's first plan maps the whole level, which takes seconds. A person who comes back does not wait for it. */
  private watchRole(state: State, hero: Hero): void {
    const isFollowing = defersToPeople(state, hero);
    if (isFollowing && !this.isFollowing) this.task = null;
    this.isFollowing = isFollowing;
  }

  private watchProgress({ state }: View, spot: Spot | null, now: number): void {
    if (!this.route) return;
    const { errand } = this.route;
    const cost = costFrom(this.route, spot);
    const quarry = errand.type === 'kill' ? survivorOf(state, errand.thing)?.health : undefined;
    const health = quarry ?? (errand.type === 'break' ? state.terrainChanges : 0);
    const isKeepingCompany =
      errand.type === 'join' || errand.type === 'stand' || (errand.type === 'enter' && cost === 0);
    if (cost < this.leastCost || health !== this.quarryHealth || isKeepingCompany) this.progressAt = now;
    this.leastCost = Math.min(this.leastCost, cost);
    this.quarryHealth = health;
    const stalledTicks = now - this.progressAt;
    if (errand.type === 'break' && spot && cost === 0 && stalledTicks >= BREAKING_TICKS) {
      this.failures.push(spot);
      this.adopt(null, now);
    } else if (stalledTicks >= STALL_TICKS) {
      this.shunnedUntil.set(errandKey(errand), now + SHUN_TICKS);
      this.setbacks++;
      this.adopt(null, now);
    }
  }

  /** Whether anything has changed since it was last asked that calls for a new plan. */
  private hasSituationChanged({ state }: View, atlas: Atlas, hero: Hero): boolean {
    const { items, flags, fights, heroes } = state;
    const situation: unknown[] = [atlas.version, isArmed(state, hero), this.isFollowing, ...items, ...flags];
    for (const { wave, warningTicks } of fights) situation.push(wave, warningTicks > 0);
    for (const { status, tank } of heroes) situation.push(status, tank);
    const before = this.situation;
    this.situation = situation;
    return situation.length !== before.length || situation.some((part, index) => part !== before[index]);
  }

  private nextTask(view: View, atlas: Atlas, hero: Hero, start: Spot, now: number): Task<Route | null> | null {
    const { route, interrupted } = this;
    const hasChanged = this.hasSituationChanged(view, atlas, hero);
    const isLost = costFrom(route, start) === UNREACHABLE;
    const replanTicks = this.isFollowing ? LOOK_TICKS.moving : REPLAN_TICKS[isLost || route?.isIdle ? 'idle' : 'busy'];
    // A zone may be wanted again after it has been entered, so only the change counts.
    const isWanted = route !== null && isStillWanted(view, hero, route.errand);
    const isSpent = this.wasWanted && !isWanted;
    this.wasWanted = isWanted;
    const isStale = hasChanged || now - this.plannedAt >= replanTicks;
    const canResume = interrupted && costFrom(interrupted, start) < UNREACHABLE;
    if (isSpent && !isStale && canResume && isStillWanted(view, hero, interrupted.errand)) {
      this.lookedAt = now;
      this.adopt(interrupted, now);
      return reconsider(this.brief(view, atlas, hero, start, now), interrupted);
    }
    if (isStale || isSpent) {
      this.plannedAt = now;
      this.lookedAt = now;
      this.isOutdated = true;
      return plan(this.brief(view, atlas, hero, start, now));
    }
    const isMoving = route?.errand.type === 'kill' || route?.errand.type === 'join';
    if (!route || isLost || now - this.lookedAt < LOOK_TICKS[isMoving ? 'moving' : 'still']) return null;
    this.lookedAt = now;
    return reconsider(this.brief(view, atlas, hero, start, now), route);
  }

  private brief(view: View, atlas: Atlas, hero: Hero, start: Spot, now: number): Brief {
    const { isCurious, failures, post } = this;
    const isShunned = (errand: Errand) => now < (this.shunnedUntil.get(errandKey(errand)) ?? 0);
    return { view, atlas, hero, start, isCurious, failures, post, isShunned, luckOf: (errand) => this.luckOf(errand) };
  }

  private luckOf(errand: Errand): number {
    const factor = this.luck.get(errandKey(errand)) ?? 1 + randomBelow(this.random, 4) * randomBelow(this.random, 2);
    this.luck.set(errandKey(errand), factor);
    return factor;
  }
}
