import { type Maze, Tile } from '../maze.ts';
import { SQUARE } from '../tuning.ts';

/** Short enough that a line of sight cannot step over the corner of a wall that would hide a whole body. */
const STRIDE = SQUARE / 4;

type Point = { x: number; y: number };

/** Whether no full wall stands between two points. Anyone can see over a low wall. */
export function hasLineOfSight({ rows }: Maze, from: Point, to: Point): boolean {
  const strides = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / STRIDE);
  for (let stride = 1; stride < strides; stride++) {
    const x = from.x + ((to.x - from.x) * stride) / strides;
    const y = from.y + ((to.y - from.y) * stride) / strides;
    if (rows[Math.floor(y / SQUARE)]?.[Math.floor(x / SQUARE)] === Tile.Wall) return false;
  }
  return true;
}
