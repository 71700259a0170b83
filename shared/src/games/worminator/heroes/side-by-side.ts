import { overlap, type Point, standingBox } from '../box.ts';
import { land, moveAcross } from '../physics.ts';
import { isInLevel } from '../queries.ts';
import { thingsNear } from '../stage.ts';
import type { Hero, World } from '../state.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { HERO, MAX_HEROES } from '../tables/hero.ts';
import { TILES } from '../tables/tiles.ts';
import { isWater, type Terrain, tileAt } from '../terrain.ts';
import { cellOf, type Direction, px, TILE } from '../units.ts';
import { FOOT_HULL } from './motion.ts';

/** Far enough apart that every face and colour shows. */
const ELBOW_ROOM = px(24);
const STRIDE = px(6);
/** A level may start its heroes in mid-air, this far above their floor. */
const LONGEST_DROP = 24 * TILE;
const INERT_ROLES = ['scenery', 'sign', 'checkpoint'];

/** Whether a hero could be put at a spot, and fall as far as `floorY`, without being hurt or carried off. */
function isHarmless(terrain: Terrain, spot: Point, floorY: number): boolean {
  const { left, right, top } = standingBox(spot, HERO);
  for (let row = cellOf(top); row <= cellOf(floorY); row++) {
    for (let column = cellOf(left); column <= cellOf(right - 1); column++) {
      const tile = tileAt(terrain, column, row);
      if (tile.damage > 0 || tile.launchHeight > 0 || tile === TILES.tubeIn) return false;
    }
  }
  return true;
}

/** Whether standing at a spot would work a door, a switch, an exit or a trigger that standing at `anchor` does not. */
function setsSomethingOff({ stage }: Terrain, spot: Point, anchor: Point): boolean {
  const [here, there] = [standingBox(spot, HERO), standingBox(anchor, HERO)];
  return thingsNear(stage, spot).some(
    (thing) =>
      thing.family === 'fixture' &&
      !INERT_ROLES.includes(FIXTURES[thing.kind].role) &&
      overlap(here, thing) &&
      !overlap(there, thing),
  );
}

/** Where feet at a spot come to rest, which in water is where they are. Null over a pit. */
function restingY(terrain: Terrain, { x, y }: Point): number | null {
  if (isWater(terrain, cellOf(x), cellOf(y - HERO.height / 2))) return y;
  const body = { x, y };
  // Only the middle of the feet counts, so that nobody is left on the very lip of a drop.
  return land(terrain, body, { ...FOOT_HULL, width: 2 }, LONGEST_DROP) ? body.y : null;
}

/** The safe spots to one side of `anchor`, nearest first, as far as its floor goes. */
function standingRoom(terrain: Terrain, anchor: Point, side: Direction): Point[] {
  const spots: Point[] = [];
  const walker = { x: anchor.x, y: anchor.y };
  let floorY = restingY(terrain, walker);
  while (floorY !== null && spots.length * STRIDE < MAX_HEROES * ELBOW_ROOM) {
    if (moveAcross(terrain, walker, FOOT_HULL, side * STRIDE)) break;
    const nextY = restingY(terrain, walker);
    if (nextY === null || Math.abs(nextY - floorY) > STRIDE) break;
    if (!isHarmless(terrain, walker, nextY) || setsSomethingOff(terrain, walker, anchor)) break;
    land(terrain, walker, FOOT_HULL, STRIDE);
    floorY = nextY;
    spots.push({ ...walker });
  }
  return spots;
}

/** The nearest spot to `anchor` where a hero stands clear of their teammates, or on a short floor, the least crowded. */
export function spotBeside(world: World, hero: Hero, anchor: Point): Point {
  const others = world.state.heroes.filter((other) => other !== hero && isInLevel(other));
  const roomAt = ({ x, y }: Point) =>
    Math.min(ELBOW_ROOM, ...others.map((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y))));
  if (roomAt(anchor) === ELBOW_ROOM) return anchor;
  const spots = [anchor, ...standingRoom(world, anchor, -1), ...standingRoom(world, anchor, 1)];
  const distance = ({ x }: Point) => Math.abs(x - anchor.x);
  return spots.sort((a, b) => roomAt(b) - roomAt(a) || distance(a) - distance(b) || a.x - b.x)[0] ?? anchor;
}
