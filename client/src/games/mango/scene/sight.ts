import { type Camera, Frustum, Matrix4, Sphere } from 'three';
import { DIRECTIONS, type Grid, NOWHERE } from '#shared/games/mango/grid.ts';
import { MAZE_LIMITS, type Spot, Tile } from '#shared/games/mango/maze.ts';
import type { Layout } from '#shared/games/mango/stage.ts';

/** A point on the floor, in squares. */
export interface FloorPoint {
  x: number;
  z: number;
}

/** From inside the maze, nothing but its landmarks is drawn beyond this many squares. */
export const HORIZON = 16;

const RAYS = 200;
/** Wider than the widest lens, as looking down shows more to the sides. */
const SWEEP = Math.PI * 1.1;
/** A ball that holds a square, its wall and whatever stands on that. */
const BOUNDS = { height: 1, radius: 1.6 };

/** Every step from a square of the largest maze to another, or to the wall round it, shortest first. */
const OFFSETS = (() => {
  const most = MAZE_LIMITS.side.most;
  const side = most * 2 + 1;
  const offsets = Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [(index % side) - most, Math.floor(index / side) - most];
    return { x, y, length: Math.hypot(x, y) };
  });
  return offsets.sort((one, other) => one.length - other.length);
})();

/** Follows a ray from square to square until a wall that is not low stops it. Says whether it went the whole way. */
export function trace({ grid, maze }: Layout, from: FloorPoint, to: FloorPoint, sight?: Sight): boolean {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  let x = Math.floor(from.x);
  let z = Math.floor(from.z);
  let nextX = dx === 0 ? 2 : (x + Number(dx > 0) - from.x) / dx;
  let nextZ = dz === 0 ? 2 : (z + Number(dz > 0) - from.z) / dz;
  for (;;) {
    if (grid.isFloor(x, z)) sight?.add(z * grid.width + x);
    else if (maze.rows[z]?.[x] !== Tile.LowWall) return false;
    if (Math.min(nextX, nextZ) >= 1) return true;
    if (nextX < nextZ) {
      x += Math.sign(dx);
      nextX += 1 / Math.abs(dx);
    } else {
      z += Math.sign(dz);
      nextZ += 1 / Math.abs(dz);
    }
  }
}

/** What of a maze is worth drawing for one camera. */
export class Sight {
  /** The floor. */
  readonly squares: number[] = [];
  /** The walls, with those that lie round the maze. The nearest come first, since they hide the rest. */
  readonly walls: Spot[] = [];
  private readonly isSeen = new Uint8Array(MAZE_LIMITS.side.most ** 2);
  private readonly frustum = new Frustum();
  private readonly lens = new Matrix4();
  private readonly bounds = new Sphere(undefined, BOUNDS.radius);

  /** All that is in the camera's picture and within `range` squares of `eye`, for a camera that looks over the walls. */
  survey({ grid }: Layout, camera: Camera, eye: FloorPoint, range: number): this {
    const { frustum, bounds } = this;
    this.clearFloor();
    this.walls.length = 0;
    frustum.setFromProjectionMatrix(this.lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    const [column, row] = [Math.floor(eye.x), Math.floor(eye.z)];
    for (const offset of OFFSETS) {
      if (offset.length > range + BOUNDS.radius) break;
      const x = column + offset.x;
      const y = row + offset.y;
      if (x < -1 || y < -1 || x > grid.width || y > grid.height) continue;
      bounds.center.set(x + 0.5, BOUNDS.height, y + 0.5);
      if (!frustum.intersectsSphere(bounds)) continue;
      if (grid.isFloor(x, y)) this.add(y * grid.width + x);
      else this.walls.push({ x, y });
    }
    return this;
  }

  /**
   * Leaves out the floor that walls hide from a camera between them. The neighbours of what it sees stay, which covers
   * what slips between rays and what leans out of a square.
   */
  lookAlongFloor(layout: Layout, eye: FloorPoint, yaw: number): void {
    const { squares } = this;
    this.clearFloor();
    const end = { x: 0, z: 0 };
    for (let ray = 0; ray <= RAYS; ray++) {
      const angle = yaw + (ray / RAYS - 0.5) * SWEEP;
      end.x = eye.x + Math.cos(angle) * HORIZON;
      end.z = eye.z + Math.sin(angle) * HORIZON;
      trace(layout, eye, end, this);
    }
    for (let index = squares.length - 1; index >= 0; index--) {
      for (const direction of DIRECTIONS) this.add(layout.grid.next(squares[index] as number, direction));
    }
  }

  has(square: number): boolean {
    return this.isSeen[square] === 1;
  }

  add(square: number): void {
    if (square === NOWHERE || this.has(square)) return;
    this.isSeen[square] = 1;
    this.squares.push(square);
  }

  private clearFloor(): void {
    this.squares.length = 0;
    this.isSeen.fill(0);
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

/** The way from one point to another on the map, in radians clockwise from east. */
export function headingFrom(from: FloorPoint, to: FloorPoint): number {
  return Math.atan2(to.z - from.z, to.x - from.x);
}

export function pointAhead({ x, z }: FloorPoint, heading: number, squares: number): FloorPoint {
  return { x: x + Math.cos(heading) * squares, z: z + Math.sin(heading) * squares };
}
