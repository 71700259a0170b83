import { type Hull, land, moveAcross, moveUp } from '../physics.ts';
import type { Actor, Mover } from '../state.ts';
import { ACTOR_IDS, ACTORS, type ActorId } from '../tables/actors.ts';
import { JUMP, RUN } from '../tables/hero.ts';
import { TILES, Way } from '../tables/tiles.ts';
import { type Terrain, tileAt } from '../terrain.ts';
import { cellOf, opposite, px, TILE } from '../units.ts';

/** A prime that spreads neighbouring ids over a range, and few enough bits of an id that the product stays small. */
const ID_SPREAD = 7919;
const ID_BITS = 0xfff;

/** As with heroes, a little slack lets a body into a gap of its own size. */
function hullFor(id: ActorId): Hull {
  const { width, height } = ACTORS[id];
  return { width: Math.max(px(8), width - px(8)), height: height - px(2), isTank: id === 'tank' };
}

export const HULLS = Object.fromEntries(ACTOR_IDS.map((id) => [id, hullFor(id)])) as Record<ActorId, Hull>;

/** Gravity, for one step. True if it has just landed. */
export function sink(terrain: Terrain, actor: Actor): boolean {
  return fall(terrain, actor, HULLS[actor.kind]);
}

/** As `sink`, for any body. */
export function fall(terrain: Terrain, actor: Mover, hull: Hull): boolean {
  const wasOnGround = actor.isOnGround;
  actor.vy = Math.min(actor.vy + JUMP.gravity, JUMP.topFallSpeed);
  if (actor.vy < 0) {
    actor.isOnGround = false;
    if (moveUp(terrain, actor, hull, -actor.vy)) actor.vy = 0;
    return false;
  }
  // Enough to keep feet on a slope at any walking speed.
  const cling = RUN.topSpeed + Math.abs(actor.vx);
  actor.isOnGround = land(terrain, actor, hull, wasOnGround ? cling : actor.vy) !== null;
  if (actor.isOnGround) actor.vy = 0;
  else actor.y += actor.vy;
  return actor.isOnGround && !wasOnGround;
}

export function isFooting(terrain: Terrain, column: number, row: number): boolean {
  const tile = tileAt(terrain, column, row);
  return tile === TILES.lure || (!tile.isForTanks && (tile.slope !== null || (tile.stops & Way.Down) !== 0));
}

function isDrop(terrain: Terrain, column: number, row: number): boolean {
  return !isFooting(terrain, column, row) && !isFooting(terrain, column, row + 1);
}

/** A fence, or for one on the ground, a drop. A hill that falls away is not a drop. */
function isEdgeAhead(terrain: Terrain, actor: Actor, hull: Hull, step: number): boolean {
  const half = hull.width >> 1;
  const front = actor.x + Math.sign(step) * half;
  const column = cellOf(front + step);
  const row = cellOf(actor.y - 1);
  // A leap may end with the front already over a drop, and then the middle must not follow it.
  const isMiddleCrossing = actor.isOnGround && cellOf(actor.x + step) !== cellOf(actor.x);
  if (isMiddleCrossing && isDrop(terrain, cellOf(actor.x + step), row) && isDrop(terrain, column, row)) return true;
  if (column === cellOf(front)) return false;
  if (tileAt(terrain, column, row) === TILES.fence || tileAt(terrain, column, row - 1) === TILES.fence) return true;
  if (!actor.isOnGround || !isDrop(terrain, column, row)) return false;
  for (let lower = row + 2; lower <= row + 1 + Math.ceil(half / TILE); lower++) {
    if (tileAt(terrain, column, lower).slope) return false;
  }
  return true;
}

/** One step sideways. False if a wall, a fence or a drop is in the way. */
export function advance(terrain: Terrain, actor: Actor, step: number, hull = HULLS[actor.kind]): boolean {
  const isStopped = isEdgeAhead(terrain, actor, hull, step) || moveAcross(terrain, actor, hull, step);
  actor.vx = isStopped ? 0 : step;
  return !isStopped;
}

/** A number between two that is always the same for one actor, so that each of a gang has ways of its own. */
export function ownShare({ id }: Actor, least: number, most: number): number {
  return least + (((id & ID_BITS) * ID_SPREAD) % (most - least + 1));
}

export function patrol(terrain: Terrain, actor: Actor): void {
  const { speed, topSpeed = speed } = ACTORS[actor.kind];
  const pace = ownShare(actor, speed, topSpeed);
  const hull = HULLS[actor.kind];
  if (actor.isOnGround && !advance(terrain, actor, actor.facing * pace, hull)) actor.facing = opposite(actor.facing);
  fall(terrain, actor, hull);
}

export function standStill(terrain: Terrain, actor: Actor): void {
  actor.vx = 0;
  sink(terrain, actor);
}
