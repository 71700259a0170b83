import type { Point } from '../box.ts';
import { wallAhead } from '../combat/rays.ts';
import type { PlacedActor } from '../stage.ts';
import type { Actor } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO, TANK } from '../tables/hero.ts';
import { isSolid, TILES, Way } from '../tables/tiles.ts';
import { type Terrain, tileAt } from '../terrain.ts';
import { cellOf, type Direction, px, TILE } from '../units.ts';
import type { Spot } from './spots.ts';

export const FIRING_RANGE = { least: px(40), most: px(176) };
/** A jump brings the muzzle this much higher. */
const JUMP_REACH = px(64);
const IN_SIGHT = { least: 0, most: px(112) };

/** Whether no solid wall stands between a hero's middle and an actor's. */
export function canSee(terrain: Terrain, hero: Point, actor: Actor): boolean {
  const y = hero.y - HERO.height / 2;
  const across = actor.x - hero.x;
  const down = actor.y - ACTORS[actor.kind].height / 2 - y;
  const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down)) / TILE);
  for (let step = 1; step < steps; step++) {
    const tile = tileAt(terrain, cellOf(hero.x + (across * step) / steps), cellOf(y + (down * step) / steps));
    if (isSolid(tile)) return false;
  }
  return true;
}

/** Whether a hero's head would meet a ceiling before their muzzle was this high. */
function isRoofed(terrain: Terrain, x: number, muzzleY: number): boolean {
  const row = cellOf(muzzleY + HERO.muzzleHeight - HERO.wallHeight);
  return [-1, 1].some((side) => tileAt(terrain, cellOf(x + side * px(8)), row).stops & Way.Up);
}

/** Whether a hero at a spot, or jumping from it, has a clear level shot at an actor. */
export function hasShotAt(terrain: Terrain, from: Spot, placed: PlacedActor, at: Point): boolean {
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
