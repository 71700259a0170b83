import { actorAtHome, createActor } from '../actors/spawning.ts';
import { glide } from '../actors/tracks.ts';
import { type Box, boxAround, overlap, squareAround } from '../box.ts';
import { topOf } from '../heroes/footings.ts';
import { LEVEL_LIMITS } from '../level/format.ts';
import type { PlacedActor } from '../stage.ts';
import type { Actor, State } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { nearestLine, TILE } from '../units.ts';
import type { Atlas } from './atlas.ts';
import { isStill, type Link, NOTHING, type Spot } from './spots.ts';

/** Shared by all of a level's platforms, so that tracing them again never holds up a tick for long. */
const TRACK_TICKS = { each: 6000, all: 40_000 };
/** Standing still, and the eight ways to go. */
const HEADINGS = 9;
/** Leaves room for a crate that has fallen out of the level. */
const ROWS = 2 * LEVEL_LIMITS.height;

/** One stretch of a platform's track. */
interface Stop {
  spot: Spot;
  area: Box;
  onward: Link | null;
}

interface Track {
  /** The track is traced again when this changes: its stretch if it is still, and otherwise a negative number. */
  mode: number;
  /** By stretch, in the order of their numbers. */
  stops: Map<number, Stop>;
  /** Every spot that it has had, so that links to one outlive a new tracing. */
  spots: Map<number, Spot>;
  area: Box;
}

/** Numbers the stretch of track that a platform is on, together with the way that it is going. */
function stretchOf(platform: Actor): number {
  const heading = isStill(platform) ? 4 : 3 * Math.sign(platform.vx) + Math.sign(platform.vy) + 4;
  return (nearestLine(platform.x) * ROWS + nearestLine(topOf(platform))) * HEADINGS + heading;
}

/** A copy with only what moving a platform reads, so that equal platforms in two matches give equal copies. */
function bareCopy({ id, kind, x, y, vx, vy, phase, ticksInPhase, timer, stage }: Actor): Actor {
  const wait = phase === 'rest' ? { ticksInPhase, timer } : {};
  return Object.assign(createActor({ time: 0 }, id, kind, { x, y }, 1), { vx, vy, phase, stage }, wait);
}

/** Where the platforms, crates and cars of one match can carry a hero. */
export class Rides {
  private readonly atlas: Atlas;
  private readonly platforms: PlacedActor[];
  private readonly tracks = new Map<number, Track>();
  private byCell = new Map<number, Spot[]>();

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    this.platforms = atlas.stage.actors.filter(({ kind }) => ACTORS[kind].isFooting);
  }

  spotOn(platform: Actor): Spot | null {
    return this.stopOf(platform)?.spot ?? null;
  }

  /** The link that stays on a platform as it moves on. */
  onwardFrom({ platform }: Spot): Link | null {
    return (platform && this.stopOf(platform)?.onward) ?? null;
  }

  /** The rides whose platform passes with its top at a corner of the grid. */
  at(column: number, row: number): readonly Spot[] {
    return this.byCell.get(row * this.atlas.stage.width + column) ?? NOTHING;
  }

  /** Names the rides within a box. */
  describe(box: Box): string {
    let names = '';
    for (const { area, stops } of this.tracks.values()) {
      if (!overlap(area, box)) continue;
      for (const stop of stops.values()) if (overlap(stop.area, box)) names += `r${stop.spot.index}`;
    }
    return names;
  }

  /** Traces again whatever has started, stopped or been pushed, and adds the places that differ to `changed`. */
  follow(state: State, isPatched: boolean, changed: Box[]): void {
    const changedBefore = changed.length;
    for (const placed of this.platforms) {
      const platform = state.actors.find(({ id }) => id === placed.id) ?? actorAtHome(state, placed);
      const old = this.tracks.get(placed.id);
      const mode = isStill(platform) ? stretchOf(platform) : -1 - state.restarts;
      if (old?.mode === mode && !(isPatched && platform.kind === 'platform')) continue;
      const spots = old?.spots ?? new Map();
      const stops = this.trace(bareCopy(platform), spots);
      this.tracks.set(placed.id, { mode, stops, spots, area: boxAround([...stops.values()].map(({ area }) => area)) });
      for (const [stretch, { area }] of stops) if (!old?.stops.has(stretch)) changed.push(area);
      for (const [stretch, { area }] of old?.stops ?? []) if (!stops.has(stretch)) changed.push(area);
    }
    if (changed.length > changedBefore) this.sortIntoCells();
  }

  private stopOf(platform: Actor): Stop | undefined {
    return this.tracks.get(platform.id)?.stops.get(stretchOf(platform));
  }

  private newSpot(platform: Actor): Spot {
    const copy = bareCopy(platform);
    const { id, x, y, vx, vy, phase, ticksInPhase, timer, stage } = copy;
    const key = [id, x, y, vx, vy, phase, ticksInPhase, timer, stage].join();
    return this.atlas.chart.spot(key, 'foot', x, topOf(copy), copy);
  }

  /** Runs a platform until it comes to a stretch that it has been on, or plainly stays where it is. */
  private trace(platform: Actor, spots: Track['spots']): Track['stops'] {
    const stops: Track['stops'] = new Map();
    let last: { stretch: number; stop: Stop } | undefined;
    let since = 0;
    const mostTicks = Math.min(TRACK_TICKS.each, TRACK_TICKS.all / this.platforms.length);
    for (let tick = 0; tick < mostTicks; tick++) {
      const stretch = stretchOf(platform);
      if (stretch !== last?.stretch) {
        const spot = spots.get(stretch) ?? this.newSpot(platform);
        spots.set(stretch, spot);
        if (last) {
          const from = last.stop.spot;
          last.stop.onward = { from, to: spot, move: null, cost: tick - since, touched: NOTHING, isStroll: false };
        }
        if (stops.has(stretch)) break;
        last = { stretch, stop: { spot, area: squareAround(spot.x, spot.y, 2 * TILE), onward: null } };
        stops.set(stretch, last.stop);
        since = tick;
      }
      // A long wait is stepped over.
      if (platform.phase === 'rest') {
        since -= platform.timer - platform.ticksInPhase;
        platform.ticksInPhase = platform.timer;
      }
      if (platform.kind === 'platform') glide(this.atlas, platform);
      this.atlas.work++;
      if (isStill(platform)) break;
    }
    return new Map([...stops].sort(([a], [b]) => a - b));
  }

  private sortIntoCells(): void {
    this.byCell = new Map();
    for (const { stops } of this.tracks.values()) {
      for (const { spot } of stops.values()) {
        const cell = spot.row * this.atlas.stage.width + spot.column;
        if (!this.byCell.has(cell)) this.byCell.set(cell, []);
        this.byCell.get(cell)?.push(spot);
      }
    }
  }
}
