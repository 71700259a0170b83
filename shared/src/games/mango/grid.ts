import { QUARTER_TURN, wrapAngle } from '../../engine/angles.ts';
import { clamp } from '../../engine/fixed.ts';
import { type Spot, Tile } from './maze.ts';
import { SQUARE } from './tuning.ts';

/** East, south, west, north: an angle in quarter turns. */
export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS = [0, 1, 2, 3] as const satisfies Direction[];
export const STEP_X = [1, 0, -1, 0] as const;
export const STEP_Y = [0, 1, 0, -1] as const;

/** Stands for a square where there is none. */
export const NOWHERE = -1;
export const UNREACHABLE = 0xfff;

/** A route is its length in steps, above a bit for each direction that a shortest walk can set out in. */
const WAY_BITS = 4;
const ALL_WAYS = (1 << WAY_BITS) - 1;
const NO_ROUTE = (UNREACHABLE << WAY_BITS) | ALL_WAYS;

export function turned(direction: number, quarters: number): Direction {
  return ((direction + quarters) & 3) as Direction;
}

export function directionOf(angle: number): Direction {
  return Math.floor(wrapAngle(angle + QUARTER_TURN / 2) / QUARTER_TURN) as Direction;
}

/** A maze's walls, and the ways between them. A square is named by one number, counted along the rows. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly floors: number[] = [];
  private readonly open: Uint8Array;
  /** Four for each square: the floor that lies that way, or `NOWHERE`. */
  private readonly exits: Int16Array;
  /** By origin, once it has been asked about: the route to every square. */
  private readonly routesFrom: (Uint16Array | null)[];
  private readonly queue: Int16Array;

  constructor(rows: readonly string[]) {
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    this.open = Uint8Array.from(rows.join(''), (tile) => Number(tile !== Tile.Wall && tile !== Tile.LowWall));
    this.exits = new Int16Array(this.open.length * 4).fill(NOWHERE);
    this.routesFrom = Array(this.open.length).fill(null);
    this.queue = new Int16Array(this.open.length);
    for (const [square, isOpen] of this.open.entries()) {
      if (!isOpen) continue;
      this.floors.push(square);
      const { x, y } = this.spotOf(square);
      for (const direction of DIRECTIONS) {
        const next = { x: x + STEP_X[direction], y: y + STEP_Y[direction] };
        if (this.isFloor(next.x, next.y)) this.exits[square * 4 + direction] = this.squareOf(next);
      }
    }
  }

  get size(): number {
    return this.open.length;
  }

  isFloor(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height && this.open[y * this.width + x] === 1;
  }

  squareOf({ x, y }: Spot): number {
    return y * this.width + x;
  }

  spotOf(square: number): Spot {
    return { x: square % this.width, y: Math.floor(square / this.width) };
  }

  /** The square that a body stands on. */
  squareUnder({ x, y }: { x: number; y: number }): number {
    return Math.floor(y / SQUARE) * this.width + Math.floor(x / SQUARE);
  }

  centreOf(square: number): { x: number; y: number } {
    const { x, y } = this.spotOf(square);
    return { x: x * SQUARE + SQUARE / 2, y: y * SQUARE + SQUARE / 2 };
  }

  next(square: number, direction: Direction): number {
    return this.exits[square * 4 + direction] ?? NOWHERE;
  }

  /** The one way on from a square, or back out of a dead end. Null where there is a choice, or no way at all. */
  onlyWay(square: number, heading: Direction): Direction | null {
    let only: Direction | null = null;
    const back = turned(heading, 2);
    for (let turn = 1; turn < DIRECTIONS.length; turn++) {
      const way = turned(back, turn);
      if (this.next(square, way) === NOWHERE) continue;
      if (only !== null) return null;
      only = way;
    }
    return only ?? (this.next(square, back) === NOWHERE ? null : back);
  }

  /** `wished` if it is open, or else a way that is. */
  wayOut(square: number, wished: Direction): Direction {
    const ways = [wished, turned(wished, 1), turned(wished, 3), turned(wished, 2)];
    return ways.find((way) => this.next(square, way) !== NOWHERE) ?? wished;
  }

  /** The floor that is nearest to a spot as the crow flies, even from outside the maze. */
  floorNear(spot: Spot): number {
    const x = clamp(spot.x, 0, this.width - 1);
    const y = clamp(spot.y, 0, this.height - 1);
    for (let ring = 0; ring < this.width + this.height; ring++) {
      for (let across = -ring; across <= ring; across++) {
        const down = ring - Math.abs(across);
        if (this.isFloor(x + across, y + down)) return this.squareOf({ x: x + across, y: y + down });
        if (this.isFloor(x + across, y - down)) return this.squareOf({ x: x + across, y: y - down });
      }
    }
    return NOWHERE;
  }

  /** In steps on foot, or `UNREACHABLE`. Each new `origin` costs a search, so pass the square that recurs as that. */
  distance(square: number, origin: number): number {
    return this.route(origin, square) >> WAY_BITS;
  }

  /** Whether a shortest walk from `origin` to `goal` can set out that way. With no walk at all, any way will do. */
  leadsTo(origin: number, way: Direction, goal: number): boolean {
    return (this.route(origin, goal) & (1 << way)) !== 0;
  }

  private route(origin: number, goal: number): number {
    if (origin === NOWHERE || goal === NOWHERE) return NO_ROUTE;
    this.routesFrom[origin] ??= this.flood(origin);
    return this.routesFrom[origin][goal] ?? NO_ROUTE;
  }

  private flood(origin: number): Uint16Array {
    const { exits, queue } = this;
    const routes = new Uint16Array(this.size).fill(NO_ROUTE);
    routes[origin] = 0;
    queue[0] = origin;
    for (let head = 0, tail = 1; head < tail; head++) {
      const square = queue[head] as number;
      const further = (routes[square] as number) + (1 << WAY_BITS);
      for (let way = 0; way < DIRECTIONS.length; way++) {
        const next = exits[square * 4 + way] as number;
        if (next === NOWHERE) continue;
        const known = routes[next] as number;
        if (known === NO_ROUTE) {
          routes[next] = square === origin ? further | (1 << way) : further;
          queue[tail++] = next;
        } else if (known >> WAY_BITS === further >> WAY_BITS) {
          routes[next] = known | further;
        }
      }
    }
    return routes;
  }
}
