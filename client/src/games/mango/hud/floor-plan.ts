import { DIRECTIONS, STEP_X, STEP_Y } from '#shared/games/mango/grid.ts';
import { Tile } from '#shared/games/mango/maze.ts';
import type { Layout } from '#shared/games/mango/stage.ts';
import type { View } from '#shared/games/mango/state.ts';
import { PALETTE } from '../../../palette.ts';
import { quarterOf, TRIMS } from '../art/colours.ts';

/** In squares. */
const WALL_EDGE = 0.14;
const BOX_SIDE = 0.26;

/** Dark corridors between walls that are edged in their quarter's trim. A low wall is fainter. */
function paintWalls({ grid, maze }: Layout, side: number): HTMLCanvasElement {
  const edge = Math.max(1, Math.round(side * WALL_EDGE));
  // Not `makeCanvas`, which would keep it off the graphics card: it is large, and is copied in every frame.
  const canvas = Object.assign(document.createElement('canvas'), {
    width: grid.width * side,
    height: grid.height * side,
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = PALETTE.ink;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (let square = 0; square < grid.size; square++) {
    const { x, y } = grid.spotOf(square);
    if (grid.isFloor(x, y)) continue;
    pen.fillStyle = TRIMS[quarterOf(grid, { x, y })];
    pen.globalAlpha = maze.rows[y]?.[x] === Tile.LowWall ? 0.1 : 0.3;
    pen.fillRect(x * side, y * side, side, side);
    pen.globalAlpha = 0.8;
    pen.beginPath();
    for (const way of DIRECTIONS) {
      if (!grid.isFloor(x + STEP_X[way], y + STEP_Y[way])) continue;
      const [left, top] = [STEP_X[way] > 0 ? side - edge : 0, STEP_Y[way] > 0 ? side - edge : 0];
      pen.rect(x * side + left, y * side + top, STEP_X[way] ? edge : side, STEP_Y[way] ? edge : side);
    }
    pen.fill();
  }
  return canvas;
}

/** The bulk of a map, its walls and boxes, as one picture. Only a square whose box has come or gone is painted again. */
export class FloorPlan {
  readonly picture: HTMLCanvasElement;
  private readonly pen: CanvasRenderingContext2D;
  private readonly side: number;
  /** By row, as the state had them. */
  private readonly goods: number[] = [];
  private colour = '';

  constructor(layout: Layout, pixelsPerSquare: number) {
    this.side = Math.ceil(pixelsPerSquare);
    this.picture = paintWalls(layout, this.side);
    this.pen = this.picture.getContext('2d') as CanvasRenderingContext2D;
    this.pen.globalAlpha = 1;
  }

  showBoxes({ stage: { grid, items }, state }: View, colour: string): void {
    const isRecoloured = colour !== this.colour;
    this.colour = colour;
    state.goods.forEach((goods, y) => {
      const stale = (goods ^ (this.goods[y] ?? 0)) | (isRecoloured ? goods : 0);
      this.goods[y] = goods;
      for (let x = 0; stale !== 0 && x < grid.width; x++) {
        if ((stale >> x) & 1) this.paintSquare(x, y, ((goods >> x) & 1) === 1 && !items.has(grid.squareOf({ x, y })));
      }
    });
  }

  private paintSquare(x: number, y: number, hasBox: boolean): void {
    const { pen, side } = this;
    pen.fillStyle = PALETTE.ink;
    pen.fillRect(x * side, y * side, side, side);
    if (!hasBox) return;
    const margin = (1 - BOX_SIDE) / 2;
    pen.fillStyle = this.colour;
    pen.fillRect((x + margin) * side, (y + margin) * side, BOX_SIDE * side, BOX_SIDE * side);
  }
}
