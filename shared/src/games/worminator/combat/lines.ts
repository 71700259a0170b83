import { angleOf, cosine, sine, UNIT } from '../../../engine/angles.ts';
import { lengthOf, scale } from '../../../engine/fixed.ts';
import type { Box, Point } from '../box.ts';
import { stopsShot } from '../physics.ts';
import { Way } from '../tables/tiles.ts';
import type { Terrain } from '../terrain.ts';
import { TILE } from '../units.ts';

/** A straight line from a point, at any angle: 0 is right, and a quarter turn is down. */
export interface Line extends Point {
  angle: number;
  length: number;
}

export function lineBetween({ x, y }: Point, to: Point): Line {
  return { x, y, angle: angleOf(to.x - x, to.y - y), length: lengthOf(to.x - x, to.y - y) };
}

export function pointAlong({ x, y, angle }: Omit<Line, 'length'>, distance: number): Point {
  return { x: x + scale(distance, cosine(angle), UNIT), y: y + scale(distance, sine(angle), UNIT) };
}

/** How far a line goes before one of its coordinates, which changes at `rate`, is in another cell. */
function toNextCell(coordinate: number, rate: number): number {
  if (rate === 0) return Number.POSITIVE_INFINITY;
  const past = coordinate & (TILE - 1);
  return Math.ceil(((rate > 0 ? TILE - past : past + 1) * UNIT) / Math.abs(rate));
}

/** How far along a line the first wall is, just inside it. With no wall, the line's length. */
export function distanceToWall(terrain: Terrain, line: Line): number {
  const across = cosine(line.angle);
  const down = sine(line.angle);
  const ways = (across > 0 ? Way.Right : across < 0 ? Way.Left : 0) | (down > 0 ? Way.Down : down < 0 ? Way.Up : 0);
  for (let distance = 0; distance < line.length; ) {
    const x = line.x + scale(distance, across, UNIT);
    const y = line.y + scale(distance, down, UNIT);
    if (stopsShot(terrain, x, y, ways)) return distance;
    distance += Math.min(toNextCell(x, across), toNextCell(y, down));
  }
  return line.length;
}

/** How far a line goes before one of its coordinates is between two edges. Infinite if it never is. */
function toSpan(coordinate: number, rate: number, low: number, high: number): number {
  if (rate !== 0) return (((rate > 0 ? low : high) - coordinate) * UNIT) / rate;
  return coordinate > low && coordinate < high ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}

/** How far along a line of some thickness a box begins: 0 if the line starts inside it, and null if it misses. */
export function distanceToBox({ x, y, angle, length }: Line, halfWidth: number, box: Box): number | null {
  const across = cosine(angle);
  const down = sine(angle);
  const marginX = scale(halfWidth, Math.abs(down), UNIT);
  const marginY = scale(halfWidth, Math.abs(across), UNIT);
  const [left, right] = [box.left - marginX, box.right + marginX];
  const [top, bottom] = [box.top - marginY, box.bottom + marginY];
  const entry = Math.max(0, toSpan(x, across, left, right), toSpan(y, down, top, bottom));
  // Where it leaves is where the same line, run backward, would enter.
  const exit = Math.min(length, -toSpan(x, -across, left, right), -toSpan(y, -down, top, bottom));
  return entry < exit ? Math.floor(entry) : null;
}
