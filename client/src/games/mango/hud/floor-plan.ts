import { DIRECTIONS, type Grid, STEP_X, STEP_Y } from '#shared/games/mango/grid.ts';
import type { View } from '#shared/games/mango/state.ts';
import { PALETTE } from '../../../palette.ts';
import { quarterOf, TRIMS } from '../art/colours.ts';

/** In squares. */
const WALL_EDGE = 0.14;
const BOX_SIDE = 0.26;

/** Dark corridors between walls that are edged in their quarter's trim. */
function paintWalls(grid: Grid, pixelsPerSquare: number): HTMLCanvasElement {
  const side = Math.ceil(pixelsPerSquare);
  const edge = Math.max(1, Math.round(side * WALL_EDGE));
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
    pen.globalAlpha = 0.3;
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

/** The bulk of a map, its walls and boxes, kept from frame to frame. It draws in squares. */
export class FloorPlan {
  private walls: { pixelsPerSquare: number; picture: HTMLCanvasElement } | undefined;
  private readonly rows: { goods: number; boxes: Path2D }[] = [];

  drawWalls(pen: CanvasRenderingContext2D, grid: Grid, pixelsPerSquare: number): void {
    if (this.walls?.pixelsPerSquare !== pixelsPerSquare) {
      this.walls = { pixelsPerSquare, picture: paintWalls(grid, pixelsPerSquare) };
    }
    pen.drawImage(this.walls.picture, 0, 0, grid.width, grid.height);
  }

  drawBoxes(pen: CanvasRenderingContext2D, view: View, colour: string): void {
    pen.fillStyle = colour;
    view.state.goods.forEach((goods, y) => {
      if (goods !== 0) pen.fill(this.boxesOf(view, y, goods));
    });
  }

  private boxesOf({ stage: { grid, items } }: View, y: number, goods: number): Path2D {
    const known = this.rows[y];
    if (known?.goods === goods) return known.boxes;
    const boxes = new Path2D();
    for (let x = 0; x < grid.width; x++) {
      const hasBox = (goods >> x) & 1 && !items.has(grid.squareOf({ x, y }));
      if (hasBox) boxes.rect(x + (1 - BOX_SIDE) / 2, y + (1 - BOX_SIDE) / 2, BOX_SIDE, BOX_SIDE);
    }
    this.rows[y] = { goods, boxes };
    return boxes;
  }
}
