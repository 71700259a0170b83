import { clamp } from '#shared/engine/fixed.ts';
import type { Size } from '#shared/games/minefield/grid.ts';
import type { Point } from '../../contract.ts';
import { cellShownAt, fittingCell, type Orientation, shownPlaceOf, shownSize } from './turning.ts';

export interface Rect extends Size {
  left: number;
  top: number;
}

/** In CSS pixels. A board is shown whole if it `fits` with cells of that size, and is otherwise `panned` with these. */
const CELL = {
  mouse: { fits: 15, panned: 24 },
  touch: { fits: 12, panned: 40 },
  leastZoomed: 10,
  mostZoomed: 96,
} as const;
/** In cells, from the middle of one to the far edge of its neighbour. */
const NEIGHBOURHOOD = 1.5;

/** Which part of the board shows where. It works in whole device pixels, so that no cell is ever blurred. */
export class Viewport {
  board: Orientation = { width: 1, height: 1, isTurned: false };
  private area: Rect = { left: 0, top: 0, width: 1, height: 1 };
  private pixelRatio = 1;
  private naturalCell = 1;
  private zoomLevel = 1;
  /** The point of the board, in cells, that lies in the middle of the window. */
  private focus: Point = { x: 0, y: 0 };

  /** `area` is the room that the board may take, and `largestCell` is in CSS pixels. */
  fit(
    { width, height }: Size,
    area: Rect,
    pixelRatio: number,
    { isTouch, largestCell, mayTurn = false }: { isTouch: boolean; largestCell: number; mayTurn?: boolean },
  ): void {
    const { fits, panned } = isTouch ? CELL.touch : CELL.mouse;
    const upright = fittingCell({ width, height, isTurned: false }, area);
    const turned = fittingCell({ width, height, isTurned: true }, area);
    const isTurned = mayTurn && turned > upright && upright < panned * pixelRatio;
    const fitting = isTurned ? turned : upright;
    this.board = { width, height, isTurned };
    this.area = area;
    this.pixelRatio = pixelRatio;
    const wanted = fitting >= fits * pixelRatio ? fitting : Math.ceil(panned * pixelRatio);
    this.naturalCell = Math.min(wanted, Math.floor(largestCell * pixelRatio));
    this.lookAt(this.focus);
  }

  get cellSize(): number {
    return Math.round(this.naturalCell * this.zoomLevel);
  }

  /** Where the board, or as much of it as fits, is on the screen. */
  get window(): Rect {
    const { area, cellSize } = this;
    const board = shownSize(this.board);
    const width = Math.min(area.width, board.width * cellSize);
    const height = Math.min(area.height, board.height * cellSize);
    return {
      left: area.left + ((area.width - width) >> 1),
      top: area.top + ((area.height - height) >> 1),
      width,
      height,
    };
  }

  /** Where the board's top left corner is, which may be outside the window. */
  get origin(): Point {
    const { window, focus, cellSize } = this;
    return {
      x: Math.round(window.left + window.width / 2 - focus.x * cellSize),
      y: Math.round(window.top + window.height / 2 - focus.y * cellSize),
    };
  }

  /** By the canvas's own ratio, which is not the screen's when the player asks for a fast picture. */
  fromCss({ x, y }: Point): Point {
    return { x: x * this.pixelRatio, y: y * this.pixelRatio };
  }

  cellAt({ x, y }: Point): number | null {
    const { window, origin, cellSize } = this;
    if (x < window.left || x >= window.left + window.width || y < window.top || y >= window.top + window.height)
      return null;
    return cellShownAt(this.board, Math.floor((x - origin.x) / cellSize), Math.floor((y - origin.y) / cellSize));
  }

  middleOf(cell: number): Point {
    const [x, y] = shownPlaceOf(this.board, cell);
    const { origin, cellSize } = this;
    return { x: origin.x + (x + 0.5) * cellSize, y: origin.y + (y + 0.5) * cellSize };
  }

  centreOn(cell: number): void {
    const [x, y] = shownPlaceOf(this.board, cell);
    this.lookAt({ x: x + 0.5, y: y + 0.5 });
  }

  /** Pans as little as will show the cell and its neighbours. */
  bringIntoView(cell: number): void {
    const [x, y] = shownPlaceOf(this.board, cell);
    const reach = (length: number) => Math.max(0, length / this.cellSize / 2 - NEIGHBOURHOOD);
    const [reachX, reachY] = [reach(this.window.width), reach(this.window.height)];
    this.lookAt({
      x: clamp(this.focus.x, x + 0.5 - reachX, x + 0.5 + reachX),
      y: clamp(this.focus.y, y + 0.5 - reachY, y + 0.5 + reachY),
    });
  }

  pan(by: Point): void {
    this.lookAt({ x: this.focus.x - by.x / this.cellSize, y: this.focus.y - by.y / this.cellSize });
  }

  /** The part of the board that is under `about` stays there. */
  zoom(factor: number, about?: Point): void {
    const { area, naturalCell, pixelRatio, focus } = this;
    const offset = about
      ? { x: about.x - area.left - area.width / 2, y: about.y - area.top - area.height / 2 }
      : { x: 0, y: 0 };
    const before = this.cellSize;
    const levelFor = (cssPixels: number) => (cssPixels * pixelRatio) / naturalCell;
    this.zoomLevel = clamp(this.zoomLevel * factor, levelFor(CELL.leastZoomed), levelFor(CELL.mostZoomed));
    const shift = 1 / before - 1 / this.cellSize;
    this.lookAt({ x: focus.x + offset.x * shift, y: focus.y + offset.y * shift });
  }

  private lookAt({ x, y }: Point): void {
    const { window, cellSize } = this;
    const board = shownSize(this.board);
    const [halfWidth, halfHeight] = [window.width / cellSize / 2, window.height / cellSize / 2];
    this.focus = {
      x: clamp(x, halfWidth, board.width - halfWidth),
      y: clamp(y, halfHeight, board.height - halfHeight),
    };
  }
}
