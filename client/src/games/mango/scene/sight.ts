import { DIRECTIONS, type Grid, NOWHERE } from '#shared/games/mango/grid.ts';
import { MAZE_LIMITS } from '#shared/games/mango/maze.ts';

/** A point on the floor, in squares. */
export interface FloorPoint {
  x: number;
  z: number;
}

/** Nothing is drawn beyond this many squares. */
export const HORIZON = 16;

const RAYS = 200;
/** Wider than the widest lens, as looking down shows more to the sides. */
const SWEEP = Math.PI * 1.1;

/** Follows a ray from square to square until a wall stops it. Says whether it went the whole way. */
export function trace(grid: Grid, from: FloorPoint, to: FloorPoint, sight?: Sight): boolean {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  let x = Math.floor(from.x);
  let z = Math.floor(from.z);
  let nextX = dx === 0 ? 2 : (x + Number(dx > 0) - from.x) / dx;
  let nextZ = dz === 0 ? 2 : (z + Number(dz > 0) - from.z) / dz;
  while (grid.isFloor(x, z)) {
    sight?.add(z * grid.width + x);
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
export class Sight {
  readonly squares: number[] = [];
  private readonly isSeen = new Uint8Array(MAZE_LIMITS.side.most ** 2);

  look(grid: Grid, eye: FloorPoint, yaw: number): this {
    const { squares } = this;
    squares.length = 0;
    this.isSeen.fill(0);
    const end = { x: 0, z: 0 };
    for (let ray = 0; ray <= RAYS; ray++) {
      const angle = yaw + (ray / RAYS - 0.5) * SWEEP;
      end.x = eye.x + Math.cos(angle) * HORIZON;
      end.z = eye.z + Math.sin(angle) * HORIZON;
      trace(grid, eye, end, this);
    }
    for (let index = squares.length - 1; index >= 0; index--) {
      for (const direction of DIRECTIONS) this.add(grid.next(squares[index] as number, direction));
    }
    return this;
  }

  has(square: number): boolean {
    return this.isSeen[square] === 1;
  }

  add(square: number): void {
    if (square === NOWHERE || this.has(square)) return;
    this.isSeen[square] = 1;
    this.squares.push(square);
  }
}

export function middleOf(grid: Grid, square: number): FloorPoint {
  const { x, y } = grid.spotOf(square);
  return { x: x + 0.5, z: y + 0.5 };
}

export function squareAt(grid: Grid, { x, z }: FloorPoint): number {
  return Math.floor(z) * grid.width + Math.floor(x);
}

export function distanceBetween(a: FloorPoint, b: FloorPoint): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}
