import { type Box, boxAround, overlap, squareAround } from '../box.ts';
import { Mark, markOf } from '../marks.ts';
import { changesTerrain } from '../mechanisms.ts';
import type { Placed, PlacedFixture, Stage } from '../stage.ts';
import { type Actor, type Motion, NOBODY, type State } from '../state.ts';
import { isBroken, type Terrain } from '../terrain.ts';
import { nearestLine, TILE } from '../units.ts';
import { type Chart, chartOf, type Fan } from './chart.ts';
import { findFan } from './links.ts';
import { isAloft } from './moves.ts';
import { Rides } from './rides.ts';
import { type Link, NOTHING, restingHeight, type Spot } from './spots.ts';

/** By this time on the atlas's own clock, every door that is opening has opened. */
const LONG_AFTER = 1000;
/** More changes than this at once are treated as one that covers them all. */
const MOST_AREAS = 32;
/** A quick test of this many spots costs as much as a step. */
const SPOTS_PER_STEP = 8;
const GAIT_CODES = { foot: 0, swim: 1, tank: 2 } as const;
const GAIT_COUNT = 3;

/** What one match knows of a spot. */
interface Junction {
  fan: Fan | null;
  /** The terrain within the fan's bounds has changed. Its links stand until they are asked for again. */
  isStale: boolean;
  arrivals: Link[];
}

/** A door, a patch or a wall that is not as the level began. */
interface Change {
  area: Box;
  name: string;
}

function remove(links: Link[] | undefined, link: Link): void {
  links?.splice(links.indexOf(link), 1);
}

/** How the spots of a level link in one match. It follows the terrain as that changes. */
export class Atlas implements Terrain {
  readonly stage: Stage;
  /** The terrain as it will be: doors that open to a touch count as open. */
  readonly state: Terrain['state'];
  readonly chart: Chart;
  readonly rides: Rides;
  /**
   * Steps of movement simulated so far. Planning paces itself by this, not by the clock, so that it is repeatable. For
   * the same reason, what another match has already put on the chart is counted as if it were worked out again.
   */
  work = 0;
  /** Goes up whenever links go stale. */
  version = 0;
  /** When one of the match's bots last had it catch up. */
  followedAt = Number.NEGATIVE_INFINITY;
  /** By a spot's index. */
  private readonly junctions: (Junction | null)[] = [];
  private readonly linked: Junction[] = [];
  private readonly touching = new Map<Placed, Link[]>();
  private readonly passages: PlacedFixture[];
  private changes: Change[] = [];

  constructor(stage: Stage) {
    this.stage = stage;
    this.state = { marks: stage.placed.map(() => Mark.Untouched), broken: [], time: LONG_AFTER };
    const sends = ({ kind }: PlacedFixture) => kind === 'tunnel' || kind === 'teleporter' || kind === 'exit';
    this.passages = stage.fixtures.filter((fixture) => changesTerrain(fixture) || sends(fixture));
    this.chart = chartOf(stage.level);
    this.rides = new Rides(this);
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
    if (changed.length > 0) this.listChanges();
    this.rides.follow(state, isPatched, changed);
    if (changed.length > 0) this.forget(changed);
  }

  chargeForScan(spotCount: number): void {
    this.work += Math.floor(spotCount / SPOTS_PER_STEP);
  }

  linksOf(spot: Spot): readonly Link[] {
    const junction = this.junctionAt(spot);
    return (junction.fan && !junction.isStale ? junction.fan : this.link(spot, junction)).links;
  }

  /** The links that lead to a spot, of those that have been asked for. */
  linksTo(spot: Spot): readonly Link[] {
    return this.junctionAt(spot).arrivals;
  }

  /** The links that touch a thing on their way, of those that have been asked for. */
  linksTouching(thing: Placed): readonly Link[] {
    return this.touching.get(thing) ?? NOTHING;
  }

  /** Null in the air. `actors` must include whatever the hero stands on. */
  spotOf(hero: Motion, actors: readonly Actor[]): Spot | null {
    if (isAloft(hero) || hero.gait === 'tube') return null;
    const footing = hero.footing === NOBODY ? undefined : actors.find(({ id }) => id === hero.footing);
    if (footing) return this.rides.spotOn(footing);
    const nearest = nearestLine(hero.x);
    const other = nearest + (hero.x < nearest * TILE ? -1 : 1);
    const spot = this.spotAt(hero.gait, nearest, hero.y) ?? this.spotAt(hero.gait, other, hero.y);
    return spot ?? (hero.gait === 'swim' ? this.spotAt('swim', nearest, hero.y + TILE) : null);
  }

  spotAt(gait: Spot['gait'], column: number, nearY: number): Spot | null {
    const y = restingHeight(this, gait, column, nearY);
    if (y === null) return null;
    const key = (y * (this.stage.width + 1) + column) * GAIT_COUNT + GAIT_CODES[gait];
    return this.chart.spot(key, gait, column * TILE, y, null);
  }

  private junctionAt({ index }: Spot): Junction {
    while (this.junctions.length <= index) this.junctions.push(null);
    this.junctions[index] ??= { fan: null, isStale: false, arrivals: [] };
    return this.junctions[index];
  }

  /** Names all that a spot's links within a box could depend on, besides the level as it began. */
  private describe(spot: Spot, box: Box): string {
    const onward = this.rides.onwardFrom(spot);
    let names = onward ? `${onward.to?.index} in ${onward.cost}` : '';
    for (const { area, name } of this.changes) if (overlap(area, box)) names += name;
    return names + this.rides.describe(box);
  }

  private link(spot: Spot, junction: Junction): Fan {
    const fan = this.chart.fanOf(
      spot,
      (bounds) => this.describe(spot, bounds),
      () => findFan(this, spot),
    );
    this.work += fan.work;
    if (!junction.fan) this.linked.push(junction);
    for (const link of junction.fan?.links ?? NOTHING) {
      if (link.to) remove(this.junctionAt(link.to).arrivals, link);
      for (const thing of link.touched) remove(this.touching.get(thing), link);
    }
    for (const link of fan.links) {
      if (link.to) this.junctionAt(link.to).arrivals.push(link);
      for (const thing of link.touched) {
        if (!this.touching.has(thing)) this.touching.set(thing, []);
        this.touching.get(thing)?.push(link);
      }
    }
    junction.fan = fan;
    junction.isStale = false;
    return fan;
  }

  private forget(changed: readonly Box[]): void {
    this.version++;
    this.chargeForScan(this.linked.length);
    for (const area of changed.length > MOST_AREAS ? [boxAround(changed)] : changed) {
      for (const junction of this.linked) junction.isStale ||= overlap((junction.fan as Fan).bounds, area);
    }
  }

  private areaOf(cell: number): Box {
    const { width } = this.stage;
    return squareAround((cell % width) * TILE + TILE / 2, Math.floor(cell / width) * TILE + TILE / 2, TILE);
  }

  private followWalls(state: State, changed: Box[]): void {
    for (const [cell, bit] of this.stage.breakableBits) {
      if (isBroken(state, bit) !== isBroken(this.state, bit)) changed.push(this.areaOf(cell));
    }
    this.state.broken = [...state.broken];
  }

  private listChanges(): void {
    this.changes = this.passages.flatMap((area) => {
      const mark = markOf(this.state, area);
      return mark === Mark.Untouched ? [] : { area, name: `p${area.index}:${mark}` };
    });
    for (const [cell, bit] of this.stage.breakableBits) {
      if (isBroken(this.state, bit)) this.changes.push({ area: this.areaOf(cell), name: `w${bit}` });
    }
  }
}

const ATLASES = new WeakMap<Stage, Atlas>();

/** The bots of one match share what any of them has worked out. */
export function atlasOf(stage: Stage): Atlas {
  const known = ATLASES.get(stage);
  if (known) return known;
  const atlas = new Atlas(stage);
  ATLASES.set(stage, atlas);
  return atlas;
}
