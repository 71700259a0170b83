import { DIRECTIONS, type Grid, NOWHERE } from '#shared/games/mango/grid.ts';

/** A point on the floor, in squares. */
export interface Place {
  x: number;
  z: number;
}

/** Nothing is drawn beyond this many squares. */
export const HORIZON = 16;

const RAYS = 200;
/** Wider than the widest lens, as looking down shows more to the sides. */
const SWEEP = Math.PI * 1.1;

/** Follows a ray from square to square until a wall or `length` stops it. Says whether it went the whole way. */
export function trace(grid: Grid, from: Place, to: Place, visit?: (square: number) => void): boolean {
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  let [x, z] = [Math.floor(from.x), Math.floor(from.z)];
  let nextX = dx === 0 ? 2 : (x + Number(dx > 0) - from.x) / dx;
  let nextZ = dz === 0 ? 2 : (z + Number(dz > 0) - from.z) / dz;
  while (grid.isFloor(x, z)) {
    visit?.(z * grid.width + x);
    if (Math.min(nextX, nextZ) >= 1) return true;
    if (nextX < nextZ) {
      x += Math.sign(dx);
      nextX += 1 / Math.abs(dx);
    } else {
      z += Math.sign(dz);
      nextZ += 1 / Math.abs(dz);
    }
  }
  return false;
}

/** The squares in view, and their neighbours, which covers what slips between rays and what leans out of a square. */
export function squaresInSight(grid: Grid, eye: Place, yaw: number): Set<number> {
  const seen = new Set<number>();
  const see = (square: number) => seen.add(square);
  for (let ray = 0; ray <= RAYS; ray++) {
    const angle = yaw + (ray / RAYS - 0.5) * SWEEP;
    trace(grid, eye, { x: eye.x + Math.cos(angle) * HORIZON, z: eye.z + Math.sin(angle) * HORIZON }, see);
  }
  for (const square of [...seen]) for (const direction of DIRECTIONS) see(grid.next(square, direction));
  seen.delete(NOWHERE);
  return seen;
}

export function middleOf(grid: Grid, square: number): Place {
  const { x, y } = grid.spotOf(square);
  return { x: x + 0.5, z: y + 0.5 };
}

export function squareAt(grid: Grid, { x, z }: Place): number {
  return grid.squareOf({ x: Math.floor(x), y: Math.floor(z) });
}

export function distanceBetween(a: Place, b: Place): number {
  return Math.hypot(a.x - b.x, a.z - b.z);
}
