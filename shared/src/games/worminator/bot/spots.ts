import type { Point } from '../box.ts';
import { FOOT_HULL, restingMotion, TANK_HULL } from '../heroes/motion.ts';
import { isInWall, land } from '../physics.ts';
import type { Placed } from '../stage.ts';
import type { Actor, Motion } from '../state.ts';
import { HERO } from '../tables/hero.ts';
import { TILES } from '../tables/tiles.ts';
import { isWater, type Terrain, tileAt } from '../terrain.ts';
import { cellOf, nearestLine, px, TILE } from '../units.ts';
import type { Move } from './moves.ts';

/** A place where a hero can stay: on a line of the grid, standing, floating, driving, or riding a platform. */
export interface Spot extends Point {
  /** Counts from 0, for tables of costs. It differs from one process to the next, so nothing may be decided by it. */
  index: number;
  column: number;
  row: number;
  gait: Exclude<Motion['gait'], 'tube'>;
  /** For a ride: the platform as it comes to this part of its track. */
  platform: Actor | null;
}

export interface Link {
  from: Spot;
  /** Null if it ends at an exit. */
  to: Spot | null;
  /** Null for staying on a platform. */
  move: Move | null;
  /** In ticks, with a price on getting hurt. */
  cost: number;
  touched: readonly Placed[];
  /** A step along plain ground, which needs no trying out first. */
  isStroll: boolean;
}

/** Stands for any empty list, of which a map would otherwise hold thousands. */
export const NOTHING: readonly never[] = [];

/** The most that the ground rises or falls between a hero and the nearest line. */
const SLOPE_SLACK = px(13);

/** Nobody stays on a pad or in a tube's mouth. If that were a spot, a step towards it could end there. */
function isWhiskedAway(terrain: Terrain, column: number, y: number): boolean {
  const tiles = [column - 1, column].map((each) => tileAt(terrain, each, cellOf(y - 1)));
  return tiles.some((tile) => tile.launchHeight > 0 || tile === TILES.tubeIn);
}

/** Where a hero of that gait would stay on a column's line, at about that height. */
export function restingHeight(terrain: Terrain, gait: Spot['gait'], column: number, y: number): number | null {
  const hull = gait === 'tank' ? TANK_HULL : FOOT_HULL;
  const probe = { x: column * TILE, y: gait === 'swim' ? nearestLine(y) * TILE : y - SLOPE_SLACK };
  const stays =
    gait === 'swim'
      ? isWater(terrain, column, cellOf(probe.y - HERO.height / 2))
      : land(terrain, probe, hull, 2 * SLOPE_SLACK);
  if (!stays || isInWall(terrain, probe, hull)) return null;
  return gait === 'foot' && isWhiskedAway(terrain, column, probe.y) ? null : probe.y;
}

/** A crate or a car is a platform that goes nowhere. */
export function isStill({ kind, phase, vx, vy }: Actor): boolean {
  return kind !== 'platform' || phase === 'off' || (vx === 0 && vy === 0);
}

export function motionAt({ x, y, gait, platform }: Spot): Motion {
  const motion = restingMotion(x, y);
  motion.gait = gait;
  motion.isOnGround = gait !== 'swim';
  motion.ticksInAir = 0;
  if (platform) motion.footing = platform.id;
  return motion;
}
