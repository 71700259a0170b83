// The shape of a maze's walls. It follows from the rows alone, so a generated or published maze has one too.
import { hashPlain } from '#shared/engine/hash.ts';
import { DIRECTIONS, STEP_X, STEP_Y } from '#shared/games/mango/grid.ts';
import { type Spot, Tile } from '#shared/games/mango/maze.ts';
import type { Layout } from '#shared/games/mango/stage.ts';
import { type Quarter, quarterOf } from '../art/colours.ts';

/** In squares. Only a low wall of the maze's rows is below a player's eye, so the others all hide as much. */
export const HEIGHTS = { kerb: 0.22, low: 0.74, full: 1, tower: 1.5 } as const;

/** Of this many squares at the end or the corner of a wall, and of this many along one, one is a tower. */
const TOWER_ODDS = { atCorner: 2, along: 9 };
/** A landmark stands up to this many squares further from the middle of its quarter, to have a wall behind it. */
const WORTH_OF_WALL_BEHIND = 1.5;

/** A square of wall. */
export interface Block extends Spot {
  height: number;
  quarter: Quarter;
  hasLandmark: boolean;
}

const neighboursOf = ({ x, y }: Spot) => DIRECTIONS.map((way) => ({ x: x + STEP_X[way], y: y + STEP_Y[way] }));

export class Skyline {
  readonly blocks: Block[] = [];
  private readonly layout: Layout;
  private readonly byPlace: (Block | undefined)[] = [];

  constructor(layout: Layout) {
    this.layout = layout;
    const { grid } = layout;
    for (let y = -1; y <= grid.height; y++) for (let x = -1; x <= grid.width; x++) this.addBlock({ x, y });
    this.lowerSomeWalls();
    for (const block of this.blocks) if (this.isTower(block)) block.height = HEIGHTS.tower;
    for (const quarter of [0, 1, 2, 3] as const) this.placeLandmark(quarter);
  }

  blockAt({ x, y }: Spot): Block | undefined {
    return x < -1 || x > this.layout.grid.width ? undefined : this.byPlace[this.indexOf(x, y)];
  }

  /** The floor, and all beyond the maze, is at 0. */
  heightAt(spot: Spot): number {
    return this.blockAt(spot)?.height ?? 0;
  }

  private indexOf(x: number, y: number): number {
    return (y + 1) * (this.layout.grid.width + 2) + x + 1;
  }

  /** Outside the rows there is a wall only where the maze would otherwise be open. */
  private addBlock(spot: Spot): void {
    const { grid, maze } = this.layout;
    const { x, y } = spot;
    const tile = maze.rows[y]?.[x];
    const isBesideFloor = [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => grid.isFloor(x + dx, y + dy)));
    if (grid.isFloor(x, y) || (tile === undefined && !isBesideFloor)) return;
    const height = tile === Tile.LowWall ? HEIGHTS.kerb : HEIGHTS.full;
    const block = { x, y, height, quarter: quarterOf(grid, spot), hasLandmark: false };
    this.blocks.push(block);
    this.byPlace[this.indexOf(x, y)] = block;
  }

  /** Each wall that stands apart has one height. The first that is found goes round the maze, and stays as it is. */
  private lowerSomeWalls(): void {
    const unvisited = new Set(this.blocks.filter(({ height }) => height === HEIGHTS.full));
    let count = 0;
    for (const first of unvisited) {
      const wall = [first];
      unvisited.delete(first);
      for (const block of wall) {
        for (const next of neighboursOf(block).flatMap((spot) => this.blockAt(spot) ?? [])) {
          if (unvisited.delete(next)) wall.push(next);
        }
      }
      if (count++ % 2 === 1) for (const block of wall) block.height = HEIGHTS.low;
    }
  }

  private isTower(block: Block): boolean {
    const [east, south, west, north] = neighboursOf(block).map((spot) => this.heightAt(spot) > 0);
    const isAlongWall = (east && west) || (north && south);
    const odds = isAlongWall ? TOWER_ODDS.along : TOWER_ODDS.atCorner;
    return block.height === HEIGHTS.full && hashPlain(block.x, block.y + 1) % odds === 0;
  }

  /** From above, a landmark hides some of what is north of it, so it would rather have a wall there. */
  private placeLandmark(quarter: Quarter): void {
    const { width, height } = this.layout.grid;
    const middle = { x: width * (0.25 + (quarter % 2) / 2) - 0.5, y: height * (0.25 + (quarter >> 1) / 2) - 0.5 };
    const worthOf = (block: Block) =>
      Math.sign(this.heightAt({ x: block.x, y: block.y - 1 })) * WORTH_OF_WALL_BEHIND -
      Math.hypot(block.x - middle.x, block.y - middle.y);
    // A landmark on a low wall would block the sight that the wall is there to give.
    const sites = this.blocks.filter((block) => block.quarter === quarter && block.height > HEIGHTS.kerb);
    const [site] = sites.sort((one, other) => worthOf(other) - worthOf(one));
    if (site) Object.assign(site, { hasLandmark: true, height: Math.min(site.height, HEIGHTS.full) });
  }
}
