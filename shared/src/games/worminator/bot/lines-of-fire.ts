import { type Box, type Point, standingBox } from '../box.ts';
import { distanceToWall } from '../combat/lines.ts';
import { wallAhead } from '../combat/rays.ts';
import { type Aim, angleOfAim } from '../heroes/aiming.ts';
import type { PlacedActor } from '../stage.ts';
import type { Actor } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO, TANK } from '../tables/hero.ts';
import { TILES, Way } from '../tables/tiles.ts';
import { type Terrain, tileAt } from '../terrain.ts';
import { cellOf, type Direction, px, TILE } from '../units.ts';
import type { Spot } from './spots.ts';

export const FIRING_RANGE = { least: px(40), most: px(176) };
const AIMED_RANGE = px(136);
/** A jump brings the muzzle this much higher. */
export const JUMP_REACH = px(64);
const IN_SIGHT = { least: 0, most: px(112) };

/** A line that is not level must pass this far inside a box, since a hero stands a little off their spot. */
const SURE_HIT = px(4);

/** One of the eight ways to fire, and how far along it something begins. */
export interface Bearing extends Aim {
  distance: number;
}

export interface Target extends Bearing {
  actor: Actor;
  /** Only a blast will hurt it from here. */
  isShielded: boolean;
}

/** Which of the eight ways from a gun passes within `slack` of a box, if any does. Walls are not looked at. */
export function bearingOf(gun: Point, { left, top, right, bottom }: Box, slack: number): Bearing | null {
  const facing = left + right < 2 * gun.x ? -1 : 1;
  const isAbove = top + bottom < 2 * gun.y;
  const nearAcross = Math.max(left - gun.x, gun.x - right);
  const nearDown = Math.max(top - gun.y, gun.y - bottom);
  if (nearDown < slack) return { facing, pitch: 0, distance: Math.max(0, nearAcross) };
  if (Math.abs(nearAcross + (right - left) / 2 - HERO.uprightGunOffset) < (right - left) / 2 + slack)
    return { facing, pitch: isAbove ? -2 : 2, distance: nearDown };
  const entry = Math.max(nearAcross, nearDown);
  const exit = Math.min(nearAcross + right - left, nearDown + bottom - top);
  return entry < exit + slack ? { facing, pitch: isAbove ? -1 : 1, distance: Math.floor(entry * Math.SQRT2) } : null;
}

/** Whether a hero's head would meet a ceiling before their muzzle was this high. */
function isRoofed(terrain: Terrain, x: number, muzzleY: number): boolean {
  const row = cellOf(muzzleY + HERO.muzzleHeight - HERO.wallHeight);
  return [-1, 1].some((side) => tileAt(terrain, cellOf(x + side * px(8)), row).stops & Way.Up);
}

/** Whether a hero at a spot, or jumping from it, has a clear level shot at an actor. */
function hasLevelShotAt(terrain: Terrain, from: Spot, placed: PlacedActor, at: Point): boolean {
  const { width, height } = ACTORS[placed.kind];
  const gap = Math.abs(at.x - from.x) - width / 2;
  if (gap < FIRING_RANGE.least || gap > FIRING_RANGE.most) return false;
  const muzzleY = from.y - (from.gait === 'tank' ? TANK : HERO).muzzleHeight;
  if (muzzleY < at.y - height || muzzleY - (from.gait === 'foot' ? JUMP_REACH : 0) > at.y) return false;
  const y = Math.min(muzzleY, at.y - px(4));
  for (let passedY = y; passedY < muzzleY; passedY += TILE) {
    if (isRoofed(terrain, from.x, passedY)) return false;
  }
  return Math.abs(wallAhead(terrain, { x: from.x, y }, at.x > from.x ? 1 : -1, gap) - from.x) === gap;
}

function hasAimedShotAt(terrain: Terrain, from: Spot, placed: PlacedActor, at: Point): boolean {
  if (from.gait === 'tank' || !terrain.stage.options.canAim) return false;
  const gun = { x: from.x, y: from.y - HERO.muzzleHeight };
  const bearing = bearingOf(gun, standingBox(at, ACTORS[placed.kind]), -SURE_HIT);
  if (!bearing || bearing.pitch === 0) return false;
  const { distance: length } = bearing;
  if (length < FIRING_RANGE.least || length > AIMED_RANGE) return false;
  // A line that grazes a corner would be blocked for a hero who stands a little to one side.
  const angle = angleOfAim(bearing);
  return [-SURE_HIT, SURE_HIT].every(
    (off) => distanceToWall(terrain, { x: gun.x + off, y: gun.y, angle, length }) === length,
  );
}

/** Whether a hero at a spot can hit an actor whose feet are at a point. */
export function hasShotAt(terrain: Terrain, from: Spot, placed: PlacedActor, at: Point): boolean {
  if (Math.abs(at.x - from.x) > 2 * FIRING_RANGE.most || Math.abs(at.y - from.y) > 2 * AIMED_RANGE) return false;
  return hasLevelShotAt(terrain, from, placed, at) || hasAimedShotAt(terrain, from, placed, at);
}

/** Where a shot from a point would strike a breakable wall, standing or at the top of a jump. */
export function breakableAhead(terrain: Terrain, from: Point, facing: Direction, range = IN_SIGHT): Point | null {
  for (let rise = 0; rise <= JUMP_REACH; rise += TILE) {
    const y = from.y - HERO.muzzleHeight - rise;
    if (isRoofed(terrain, from.x, y)) return null;
    const x = wallAhead(terrain, { x: from.x, y }, facing, range.most);
    if (Math.abs(x - from.x) >= range.least && tileAt(terrain, cellOf(x), cellOf(y)) === TILES.breakable)
      return { x, y };
  }
  return null;
}
