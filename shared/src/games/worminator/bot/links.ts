import { type Box, squareAround } from '../box.ts';
import { wholeBox } from '../combat/targets.ts';
import { touches } from '../heroes/touching.ts';
import { type Placed, thingsNear } from '../stage.ts';
import { isSolid } from '../tables/tiles.ts';
import { tileAt } from '../terrain.ts';
import { BAR, cellOf, nearestLine, TILE } from '../units.ts';
import type { Atlas } from './atlas.ts';
import type { Fan } from './chart.ts';
import { type Flight, type Trial, tryMove } from './flight.ts';
import { ALL_JUMPS, DROPS, ENTER, FEW_JUMPS, type Move, SWIMS, steerings, WALKS } from './moves.ts';
import { isStill, type Link, motionAt, NOTHING, type Spot } from './spots.ts';

/** A bar of health is worth a detour this long. */
const TICKS_PER_BAR = 300;
/** Jumps cost a little more than their time, so that a walk wins a tie. */
const LEAP_TICKS = 8;
/** A guess at how long a platform takes to come. */
const BOARDING_TICKS = 90;
/** Nobody gets out of a tank that is going their way. */
const DISMOUNT_TICKS = 600;
/** How far round a body the terrain can matter to it. */
const BODY_MARGIN = 5 * TILE;
/** A hero who comes out of a tunnel into a wall is put aside by up to this much. */
const ARRIVAL_MARGIN = 12 * TILE;
export const MOST_WORK_PER_SPOT = 16_000;
/** A step to the next spot takes longer than this only on ice or against a belt. */
const STROLL_TICKS = 8;
/** A flight is linked to no more of the platforms that share a stretch of track. */
const MOST_RIDES = 12;

/** A tank's time counts for half, so that its driver gets out as late as they can. */
export function costOf({ hero, ticks, damage, wasAloft }: Flight): number {
  const time = hero.gait === 'tank' ? Math.ceil(ticks / 2) : ticks;
  return time + Math.ceil(damage / BAR) * TICKS_PER_BAR + (wasAloft ? LEAP_TICKS : 0);
}

function thingsAt(atlas: Atlas, spot: Spot): Placed[] {
  const box = wholeBox(spot);
  return thingsNear(atlas.stage, spot).filter((thing) => touches(box, thing));
}

/** Keeps the cheapest link to each spot, and any that touches what no cheaper one does. */
function prune(spot: Spot, links: Link[]): Link[] {
  const reached = new Set<Spot | null>([spot]);
  const touched = new Set<Placed>();
  return links
    .sort((a, b) => a.cost - b.cost)
    .filter((link) => {
      if (reached.has(link.to) && link.touched.every((thing) => touched.has(thing))) return false;
      reached.add(link.to);
      for (const thing of link.touched) touched.add(thing);
      return true;
    });
}

/** Tries moves from a spot, and notes where each ends and which platforms' tracks it comes down through. */
class Scout {
  readonly links: Link[] = [];
  /** Holds every cell that could have mattered. */
  readonly bounds: Box;
  work = 0;
  private readonly atlas: Atlas;
  private readonly spot: Spot;
  private readonly trial: Trial;
  private move: Move = ENTER;

  constructor(atlas: Atlas, spot: Spot) {
    this.atlas = atlas;
    this.spot = spot;
    this.bounds = squareAround(spot.x, spot.y, 2 * BODY_MARGIN);
    this.trial = {
      terrain: atlas,
      from: motionAt(spot),
      footings: spot.platform ? [spot.platform] : [],
      column: spot.column,
      row: spot.row,
      isNewSpot: (flight) => isElsewhere(atlas.spotOf(flight.hero, flight.footings), spot),
      watch: (flight, lastY) => this.watch(flight, lastY),
    };
  }

  attempt(move: Move): Flight {
    const { atlas, spot } = this;
    this.move = move;
    const flight = tryMove(this.trial, move);
    this.work += flight.work;
    const to = flight.end === 'landed' ? atlas.spotOf(flight.hero, flight.footings) : null;
    const dismount = spot.gait === 'tank' && move.type === 'jump' ? DISMOUNT_TICKS : 0;
    if (to || flight.end === 'exited') this.addLink(to, flight, dismount);
    return flight;
  }

  /** Only a spot among tubes, or in a crowd of things, costs so much that some moves go untried. */
  attemptAll(moves: readonly Move[]): void {
    for (const move of moves) {
      if (this.work < MOST_WORK_PER_SPOT) this.attempt(move);
    }
  }

  private addLink(to: Spot | null, flight: Flight, extraTicks: number): void {
    const { spot: from, move } = this;
    const touched = flight.touched.length > 0 ? [...flight.touched] : NOTHING;
    const isPlain = from.gait === 'foot' && !from.platform && flight.ticks <= STROLL_TICKS && flight.damage === 0;
    const isStroll = isPlain && move.type === 'walk' && !flight.wasAloft;
    this.links.push({ from, to, move, cost: costOf(flight) + extraTicks, touched, isStroll });
  }

  private watch(flight: Flight, lastY: number): void {
    const { x, y, vy, gait } = flight.hero;
    const { bounds } = this;
    const margin = BODY_MARGIN + (flight.hasWarped ? ARRIVAL_MARGIN : 0);
    bounds.left = Math.min(bounds.left, x - margin);
    bounds.right = Math.max(bounds.right, x + margin);
    bounds.top = Math.min(bounds.top, y - margin);
    bounds.bottom = Math.max(bounds.bottom, y + margin - 2 * TILE);
    if (vy <= 0 || gait !== 'foot' || cellOf(y) * TILE < lastY) return;
    for (const to of this.atlas.rides.at(nearestLine(x), cellOf(y)).slice(0, MOST_RIDES)) {
      if (to.platform?.id === this.spot.platform?.id) continue;
      this.addLink(to, flight, to.platform && isStill(to.platform) ? 0 : BOARDING_TICKS);
    }
  }
}

/** Another stretch of the same platform's track is not somewhere else: a rider gets there by standing still. */
export function isElsewhere(spot: Spot | null, from: Spot | null): boolean {
  return spot !== null && spot !== from && !(spot.platform && spot.platform.id === from?.platform?.id);
}

/** Whether solid ground overhead ends near here, so that a jump might get round its edge. */
function isNearOverhang(atlas: Atlas, { column, row }: Spot): boolean {
  const isRoofed = (across: number) => [3, 4].some((up) => isSolid(tileAt(atlas, column + across, row - up)));
  return !isRoofed(-1) && !isRoofed(0) && (isRoofed(-2) || isRoofed(1));
}

export function findFan(atlas: Atlas, spot: Spot): Fan {
  const scout = new Scout(atlas, spot);
  const steered: Move[] = [];
  // A track has a spot on every tile for every platform, and what one of them misses the next can try.
  const isPassing = spot.platform !== null && !isStill(spot.platform);
  let isAtEdge = spot.platform !== null;
  for (const move of spot.gait === 'swim' ? SWIMS : WALKS) {
    const { wasAloft, ticks, hero, damage } = scout.attempt(move);
    isAtEdge ||= wasAloft || damage > 0 || nearestLine(hero.x) === spot.column;
    const isSteerable = wasAloft && spot.gait !== 'tank' && !(spot.gait === 'swim' && move.dive < 0 && move.lead !== 0);
    if (isSteerable && !isPassing) steered.push(...steerings(move, ticks));
  }

  if (spot.gait !== 'swim') {
    const { column, row, platform } = spot;
    const isSkimmed = isPassing && (column + row) % 2 === 1;
    const hasAllJumps = spot.gait === 'foot' && !isSkimmed && (isAtEdge || isNearOverhang(atlas, spot));
    scout.attemptAll(hasAllJumps ? ALL_JUMPS : isAtEdge || column % 2 === 0 ? FEW_JUMPS : []);
    const isOnLedge =
      platform || tileAt(atlas, column, row).canDropThrough || tileAt(atlas, column - 1, row).canDropThrough;
    if (isOnLedge && spot.gait === 'foot') scout.attemptAll(DROPS);
  }
  scout.attemptAll(steered);
  if (thingsAt(atlas, spot).some(({ kind }) => kind === 'tunnel')) scout.attempt(ENTER);

  const ride = atlas.rides.onwardFrom(spot);
  const useful = scout.links.filter(({ to, touched }) => to === null || isElsewhere(to, spot) || touched.length > 0);
  return { links: prune(spot, ride ? [ride, ...useful] : useful), bounds: scout.bounds, work: scout.work };
}
