import { scale } from '../../engine/fixed.ts';
import type { Point } from './box.ts';
import { isSolid, TILES, type Tile, Way } from './tables/tiles.ts';
import { type Terrain, tileAt } from './terrain.ts';
import { cellOf, nearestLine, TILE } from './units.ts';

// A body meets walls, floors and ceilings with its whole box, but stands on a slope with the middle of its feet.
// On a hillside its box therefore overlaps the ground that backs the slope, and that ground alone lets it in.
// No move may be longer than a tile.

export interface Hull {
  width: number;
  height: number;
  isTank: boolean;
}

function feltTile(terrain: Terrain, hull: Hull, column: number, row: number): Tile {
  const tile = tileAt(terrain, column, row);
  return tile.isForTanks && !hull.isTank ? TILES.empty : tile;
}

export function slopeSurface([left, right]: readonly [number, number], x: number, row: number): number {
  return (row + 1) * TILE - left - scale(right - left, x & (TILE - 1), TILE);
}

function isTallOn({ slope }: Tile, side: number): boolean {
  return slope !== null && slope[side > 0 ? 1 : 0] === TILE;
}

/** Whether the cell is part of a hill whose slope begins between it and the body's middle, and leads up from its feet. */
function backsSlope(terrain: Terrain, { x, y }: Point, hull: Hull, column: number, row: number): boolean {
  const middle = cellOf(x);
  const away = Math.sign(column - middle);
  for (let nearer = column - away; away !== 0 && nearer !== middle - away; nearer -= away) {
    const tile = feltTile(terrain, hull, nearer, row);
    if (!(tile.stops & Way.Down)) return isTallOn(tile, away) && cellOf(y - 1) - row <= Math.abs(nearer - middle);
  }
  return false;
}

function ceilingIn(terrain: Terrain, x: number, hull: Hull, row: number): Tile | null {
  const last = cellOf(x + (hull.width >> 1) - 1);
  for (let column = cellOf(x - (hull.width >> 1)); column <= last; column++) {
    const tile = feltTile(terrain, hull, column, row);
    if (tile.stops & Way.Up || tile.slope) return tile;
  }
  return null;
}

function isWallIn(terrain: Terrain, body: Point, hull: Hull, column: number, side: number): boolean {
  const way = side > 0 ? Way.Right : Way.Left;
  for (let row = cellOf(body.y - hull.height); row <= cellOf(body.y - 1); row++) {
    const tile = feltTile(terrain, hull, column, row);
    const faces = tile.stops & way || isTallOn(tile, -side);
    if (faces && !backsSlope(terrain, body, hull, column, row)) return true;
  }
  return false;
}

/** Where the feet belong at `x`, having come from the body's place: higher, if that is up a slope. */
function feetAfterStep(terrain: Terrain, body: Point, hull: Hull, x: number): number {
  let row = cellOf(body.y - 1);
  let { y } = body;
  let tile = feltTile(terrain, hull, cellOf(x), row);
  if (tile.stops & Way.Down && isTallOn(feltTile(terrain, hull, cellOf(body.x), row), x - body.x)) {
    y = row * TILE;
    tile = feltTile(terrain, hull, cellOf(x), --row);
  }
  return tile.slope ? Math.min(y, slopeSurface(tile.slope, x, row)) : y;
}

/** Moves sideways, and up any slope. True if something stopped it. */
export function moveAcross(terrain: Terrain, body: Point, hull: Hull, distance: number): boolean {
  if (distance === 0) return false;
  const half = hull.width >> 1;
  const edge = distance > 0 ? body.x + half - 1 : body.x - half;
  const column = cellOf(edge + distance);
  const isBlocked = column !== cellOf(edge) && isWallIn(terrain, body, hull, column, Math.sign(distance));
  const flush = distance > 0 ? column * TILE - half : (column + 1) * TILE + half;
  const x = isBlocked ? flush : body.x + distance;

  const y = feetAfterStep(terrain, body, hull, x);
  const headRow = cellOf(y - hull.height);
  if (headRow !== cellOf(body.y - hull.height) && ceilingIn(terrain, x, hull, headRow)) return true;
  body.x = x;
  body.y = y;
  return isBlocked;
}

/** Returns the ceiling that stopped it, if any. */
export function moveUp(terrain: Terrain, body: Point, hull: Hull, distance: number): Tile | null {
  const row = cellOf(body.y - hull.height - distance);
  const ceiling = row === cellOf(body.y - hull.height) ? null : ceilingIn(terrain, body.x, hull, row);
  body.y = ceiling ? (row + 1) * TILE + hull.height : body.y - distance;
  return ceiling;
}

function holdsUp(tile: Tile, isDropping: boolean): boolean {
  return (tile.stops & Way.Down) !== 0 && !(isDropping && tile.canDropThrough);
}

/** The flat floor, if any, that the top of a row makes under a body. The cell under its middle comes first. */
export function floorIn(terrain: Terrain, x: number, hull: Hull, row: number, isDropping = false): Tile | null {
  const middle = cellOf(x);
  const underMiddle = feltTile(terrain, hull, middle, row);
  if (holdsUp(underMiddle, isDropping)) return underMiddle;
  const last = cellOf(x + (hull.width >> 1) - 1);
  for (let column = cellOf(x - (hull.width >> 1)); column <= last; column++) {
    if (column === middle) continue;
    const tile = feltTile(terrain, hull, column, row);
    if (holdsUp(tile, isDropping) && !backsSlope(terrain, { x, y: row * TILE }, hull, column, row)) return tile;
  }
  return null;
}

/** Puts the body on the first floor within `reach` below it, and returns that floor. With none, it stays put. */
export function land(terrain: Terrain, body: Point, hull: Hull, reach: number, isDropping = false): Tile | null {
  const lowest = body.y + reach;
  for (let row = cellOf(body.y - 1); row <= cellOf(lowest); row++) {
    const flat = row * TILE >= body.y ? floorIn(terrain, body.x, hull, row, isDropping) : null;
    if (flat) {
      body.y = row * TILE;
      return flat;
    }
    const tile = feltTile(terrain, hull, cellOf(body.x), row);
    const surface = tile.slope ? slopeSurface(tile.slope, body.x, row) : lowest + 1;
    if (surface >= body.y && surface <= lowest) {
      body.y = surface;
      return tile;
    }
  }
  return null;
}

/** Moves up or down, whichever the sign says. True if something stopped it. */
export function moveVertically(
  terrain: Terrain,
  body: Point,
  hull: Hull,
  distance: number,
  isDropping = false,
): boolean {
  if (distance <= 0) return moveUp(terrain, body, hull, Math.abs(distance)) !== null;
  if (land(terrain, body, hull, distance, isDropping)) return true;
  body.y += distance;
  return false;
}

export function isInWall(terrain: Terrain, { x, y }: Point, hull: Hull): boolean {
  for (let row = cellOf(y - hull.height); row <= cellOf(y - 1); row++) {
    for (let column = cellOf(x - (hull.width >> 1)); column <= cellOf(x + (hull.width >> 1) - 1); column++) {
      if (isSolid(tileAt(terrain, column, row)) && !backsSlope(terrain, { x, y }, hull, column, row)) return true;
    }
  }
  return false;
}

const ROOM_SEARCH_TILES = 12;

/** The spot itself if a body fits there, or else the nearest corner of the grid where it does, upward first. */
export function roomNear(terrain: Terrain, spot: Point, hull: Hull): Point | null {
  if (!isInWall(terrain, spot, hull)) return { x: spot.x, y: spot.y };
  const [column, row] = [nearestLine(spot.x), nearestLine(spot.y)];
  for (let distance = 0; distance <= ROOM_SEARCH_TILES; distance++) {
    for (let down = -distance; down <= distance; down++) {
      const across = distance - Math.abs(down);
      for (const side of [column - across, column + across]) {
        const place = { x: side * TILE, y: (row + down) * TILE };
        if (!isInWall(terrain, place, hull)) return place;
      }
    }
  }
  return null;
}

/** Whether a shot that is at a point, going one of the `Way`s, has met a wall. */
export function stopsShot(terrain: Terrain, x: number, y: number, way: number): boolean {
  const tile = tileAt(terrain, cellOf(x), cellOf(y));
  if (tile.slope) return !tile.isForTanks && y >= slopeSurface(tile.slope, x, cellOf(y));
  return (tile.stopsShots & way) !== 0;
}

/** How far a track follower may overshoot its speed to reach a cell, so that every cell takes equally long. */
const TRACK_SLACK = 16;

/** One step of a coordinate that must stop on every multiple of a tile, to read the arrow there. */
export function stepOnGrid(offset: number, speed: number): number {
  const past = offset & (TILE - 1);
  const left = speed > 0 ? TILE - past : past || TILE;
  return left <= Math.abs(speed) + TRACK_SLACK ? left * Math.sign(speed) : speed;
}
