import { toInteger } from '../../../engine/fixed.ts';
import { stepOnGrid } from '../physics.ts';
import { footprintOf, type PlacedActor, placedById } from '../stage.ts';
import type { Actor } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { isSolid, TILES } from '../tables/tiles.ts';
import { isWater, type Terrain, tileAt } from '../terrain.ts';
import { cellOf, TILE } from '../units.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { homeOf } from './spawning.ts';

// A track follower reads the cell at the top left of its box, each time it lines up with the grid.

function head(actor: Actor, x: number, y: number): void {
  const { speed } = ACTORS[actor.kind];
  actor.vx = toInteger(x * speed);
  actor.vy = toInteger(y * speed);
  if (x !== 0) actor.facing = x > 0 ? 1 : -1;
}

/** With no track to go by, it patrols between walls and fences. Nothing leaves the level, nor a wermaid the water. */
function mustTurn(terrain: Terrain, actor: Actor, placed: PlacedActor, column: number, row: number): boolean {
  const { width, height } = terrain.stage;
  const [x, y] = [column + Math.sign(actor.vx), row + Math.sign(actor.vy)];
  if (x < 0 || y < 0 || x >= width || y >= height) return true;
  if (actor.stage > 0 || actor.kind === 'platform') return false;
  const front = actor.vx > 0 ? x + footprintOf(placed).columns - 1 : x;
  const tile = tileAt(terrain, front, y);
  return (
    isSolid(tile) || tile === TILES.fence || (ACTORS[actor.kind].staysInWater === true && !isWater(terrain, front, y))
  );
}

function readCell(terrain: Terrain, actor: Actor, placed: PlacedActor, column: number, row: number): void {
  const { arrow } = tileAt(terrain, column, row);
  if (arrow) {
    head(actor, ...arrow);
    actor.stage = 1;
  } else if (actor.vx === 0 && actor.vy === 0 && actor.kind !== 'platform') {
    head(actor, actor.facing, 0);
  }
  if (mustTurn(terrain, actor, placed, column, row)) head(actor, -Math.sign(actor.vx), -Math.sign(actor.vy));
}

/** Returns the ticks to wait, if it has just reached a cell that says so. */
export function followTrack(terrain: Terrain, actor: Actor): number {
  const placed = placedById(terrain.stage, actor.id) as PlacedActor;
  const home = homeOf(placed);
  const [left, top] = [placed.left + actor.x - home.x, placed.top + actor.y - home.y];
  if ((left | top) % TILE === 0) readCell(terrain, actor, placed, cellOf(left), cellOf(top));
  if (actor.vx === 0 && actor.vy === 0) return 0;
  const [across, down] = [stepOnGrid(left, actor.vx), stepOnGrid(top, actor.vy)];
  actor.x += across;
  actor.y += down;
  const [x, y] = [left + across, top + down];
  return (x | y) % TILE === 0 ? tileAt(terrain, cellOf(x), cellOf(y)).waitTicks : 0;
}

export function glide(terrain: Terrain, platform: Actor): void {
  if (platform.phase === 'rest' && isPhaseOver(platform)) enterPhase(platform, 'move');
  if (platform.phase !== 'move') return;
  const waitTicks = followTrack(terrain, platform);
  if (waitTicks > 0) enterPhase(platform, 'rest', waitTicks);
}

/** A platform that is not on a track sinks onto the one below it. */
export function startPlatform(platform: Actor): void {
  if (platform.phase === 'off') enterPhase(platform, 'move');
  if (platform.vx === 0 && platform.vy === 0) head(platform, 0, 1);
}
