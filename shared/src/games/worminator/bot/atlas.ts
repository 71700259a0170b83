import { actorAtHome } from '../actors/spawning.ts';
import { glide } from '../actors/tracks.ts';
import { type Box, boxAround, overlap, squareAround } from '../box.ts';
import { topOf } from '../heroes/footings.ts';
import { Mark, markOf } from '../marks.ts';
import { changesTerrain } from '../mechanisms.ts';
import type { PlacedActor, PlacedFixture, Stage } from '../stage.ts';
import type { Actor, Motion, State } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { isBroken, type Terrain } from '../terrain.ts';
import { cellOf, nearestLine, TILE } from '../units.ts';
import { findLinks } from './links.ts';
import { isAloft } from './moves.ts';
import { isStill, type Link, restingHeight, rideKey, type Spot } from './spots.ts';

/** By this time on the atlas's own clock, every door that is opening has opened. */
const LONG_AFTER = 1000;
/** Shared by all of a level's platforms, so that tracing them again never holds up a tick for long. */
const TRACK_TICKS = { each: 6000, all: 40_000 };
/** More changes than this at once are treated as one that covers them all. */
const MOST_AREAS = 32;
/** Moving a platform on by a tick, in steps of a hero's movement. */
const TRACE_WORK = 2;
/** A quick test of this many spots costs as much as a step. */
const SPOTS_PER_STEP = 8;
const GAITS = ['foot', 'swim', 'tank'] as const;

/** A stretch of a platform's track. */
interface Stop {
  spot: Spot;
  next: Link | null;
}

/** Every spot of a level that has been asked about, and how they link. It follows the terrain as that changes. */
export class Atlas implements Terrain {
  readonly stage: Stage;
  /** The terrain as it will be: doors that open to a touch count as open. */
  readonly state: Terrain['state'];
  readonly spots: Spot[] = [];
  /** Steps of movement simulated so far. Planning paces itself by this, not by the clock, so that it is repeatable. */
  work = 0;
  /** Goes up whenever links are thrown away. */
  version = 0;
  private readonly spotsByKey = new Map<number | string, Spot>();
  private readonly passages: PlacedFixture[];
  private readonly platforms: PlacedActor[];
  private readonly tracks = new Map<number, { mode: string; stops: Stop[] }>();
  private stopsByCell = new Map<number, Spot[]>();
  private onward = new Map<Spot, Link>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.state = { marks: stage.placed.map(() => Mark.Untouched), broken: [], time: LONG_AFTER };
    const sends = ({ kind }: PlacedFixture) => kind === 'tunnel' || kind === 'teleporter' || kind === 'exit';
    this.passages = stage.fixtures.filter((fixture) => changesTerrain(fixture) || sends(fixture));
    this.platforms = stage.actors.filter(({ kind }) => ACTORS[kind].isFooting);
  }

  /** Catches up with a state's doors, patches, broken walls and platforms. */
  follow(state: State): void {
    const changed: Box[] = [];
    let isPatched = false;
    for (const passage of this.passages) {
      const mark = passage.kind === 'greyDoor' ? 1 : Math.sign(markOf(state, passage));
      if (this.state.marks[passage.index] === mark) continue;
      this.state.marks[passage.index] = mark;
      isPatched ||= passage.kind === 'patch';
      changed.push(passage);
    }
    if (state.broken.some((word, index) => word !== (this.state.broken[index] ?? 0))) this.followWalls(state, changed);
    this.followPlatforms(state, isPatched, changed);
    if (changed.length > 0) this.forget(changed);
  }

  chargeForScan(spotCount: number): void {
    this.work += Math.floor(spotCount / SPOTS_PER_STEP);
  }

  linksOf(spot: Spot): Link[] {
    spot.links ??= findLinks(this, spot);
    return spot.links;
  }

  /** The link that stays on a platform as it moves on. */
  rideFrom(spot: Spot): Link | undefined {
    return this.onward.get(spot);
  }

  /** The rides whose platform passes with its top at a corner of the grid. */
  ridesAt(column: number, row: number): readonly Spot[] | undefined {
    return this.stopsByCell.get(row * this.stage.width + column);
  }

  /** Null in the air. */
  spotOf(hero: Motion, footings: readonly Actor[]): Spot | null {
    if (isAloft(hero) || hero.gait === 'tube') return null;
    const footing = footings.find(({ id }) => id === hero.footing);
    if (footing) return this.spotsByKey.get(rideKey(footing)) ?? null;
    const nearest = nearestLine(hero.x);
    const other = nearest + (hero.x < nearest * TILE ? -1 : 1);
    const spot = this.spotAt(hero.gait, nearest, hero.y) ?? this.spotAt(hero.gait, other, hero.y);
    return spot ?? (hero.gait === 'swim' ? this.spotAt('swim', nearest, hero.y + TILE) : null);
  }

  spotAt(gait: Spot['gait'], column: number, nearY: number): Spot | null {
    const y = restingHeight(this, gait, column, nearY);
    if (y === null) return null;
    const key = (cellOf(2 * y + TILE / 2) * (this.stage.width + 1) + column) * GAITS.length + GAITS.indexOf(gait);
    return this.spotsByKey.get(key) ?? this.addSpot(key, gait, column * TILE, y, null);
  }

  private addSpot(key: number | string, gait: Spot['gait'], x: number, y: number, platform: Actor | null): Spot {
    const [column, row] = [nearestLine(x), nearestLine(y)];
    const spot = {
      index: this.spots.length,
      x,
      y,
      column,
      row,
      gait,
      platform,
      links: null,
      bounds: squareAround(x, y, 0),
    };
    this.spots.push(spot);
    this.spotsByKey.set(key, spot);
    return spot;
  }

  private forget(changed: readonly Box[]): void {
    this.version++;
    this.chargeForScan(this.spots.length);
    const areas = changed.length > MOST_AREAS ? [boxAround(changed)] : changed;
    for (const spot of this.spots) {
      if (spot.links && areas.some((area) => overlap(spot.bounds, area))) spot.links = null;
    }
  }

  private followWalls(state: State, changed: Box[]): void {
    const { breakableBits, width } = this.stage;
    for (const [cell, bit] of breakableBits) {
      if (isBroken(state, bit) === isBroken(this.state, bit)) continue;
      changed.push(squareAround((cell % width) * TILE + TILE / 2, Math.floor(cell / width) * TILE + TILE / 2, TILE));
    }
    this.state.broken = [...state.broken];
  }

  private followPlatforms(state: State, isPatched: boolean, changed: Box[]): void {
    const footings = new Map(state.actors.map((actor) => [actor.id, actor]));
    const changedBefore = changed.length;
    for (const placed of this.platforms) {
      const platform = footings.get(placed.id) ?? actorAtHome(state, placed);
      const old = this.tracks.get(placed.id);
      const mode = isStill(platform) ? rideKey(platform) : `moving ${state.restarts}`;
      if (old?.mode === mode && !isPatched) continue;
      const stops = this.trace({ ...platform });
      this.tracks.set(placed.id, { mode, stops });
      const [before, after] = [new Set(old?.stops.map(({ spot }) => spot)), new Set(stops.map(({ spot }) => spot))];
      const moved = [...before, ...after].filter((spot) => before.has(spot) !== after.has(spot));
      for (const { x, y } of moved) changed.push(squareAround(x, y, 2 * TILE));
    }
    if (changed.length > changedBefore) this.indexStops();
  }

  /** Runs a platform until it comes to a stretch that it has been on, or plainly stays where it is. */
  private trace(platform: Actor): Stop[] {
    const stops = new Map<Spot, Stop>();
    let last: Stop | undefined;
    let since = 0;
    const mostTicks = Math.min(TRACK_TICKS.each, TRACK_TICKS.all / this.platforms.length);
    for (let tick = 0; tick < mostTicks; tick++) {
      const key = rideKey(platform);
      const spot = this.spotsByKey.get(key) ?? this.addSpot(key, 'foot', platform.x, topOf(platform), { ...platform });
      if (spot !== last?.spot) {
        if (last) last.next = { to: spot, move: null, cost: tick - since, touched: [] };
        if (stops.has(spot)) break;
        last = { spot, next: null };
        stops.set(spot, last);
        since = tick;
      }
      // A long wait is stepped over.
      if (platform.phase === 'rest') {
        since -= platform.timer - platform.ticksInPhase;
        platform.ticksInPhase = platform.timer;
      }
      if (platform.kind === 'platform') glide(this, platform);
      this.work += TRACE_WORK;
      if (isStill(platform)) break;
    }
    return [...stops.values()];
  }

  private indexStops(): void {
    this.stopsByCell = new Map();
    this.onward = new Map();
    for (const { spot, next } of [...this.tracks.values()].flatMap(({ stops }) => stops)) {
      const cell = spot.row * this.stage.width + spot.column;
      if (!this.stopsByCell.has(cell)) this.stopsByCell.set(cell, []);
      this.stopsByCell.get(cell)?.push(spot);
      if (next) this.onward.set(spot, next);
    }
  }
}

const ATLASES = new WeakMap<Stage, Atlas>();

/** The bots of one match share what any of them has worked out. */
export function atlasOf(stage: Stage): Atlas {
  const atlas = ATLASES.get(stage) ?? new Atlas(stage);
  ATLASES.set(stage, atlas);
  return atlas;
}
