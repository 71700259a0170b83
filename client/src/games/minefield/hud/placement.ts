import type { Size } from '#shared/games/minefield/grid.ts';
import type { Rect, Viewport } from '../scene/viewport.ts';

/** In CSS pixels: the room that hud.css takes around the board. */
const ROOM = { menu: 60, marquee: 52, console: 72, edge: 12, sideLanes: 244, laneRow: 26 } as const;
const SHORT_SCREEN = 480;

/** `tall` has the rivals above the board and `wide` beside it. `short` is wide, with no room for a marquee. */
type Shape = 'wide' | 'short' | 'tall';

export interface Arrangement {
  shape: Shape;
  /** What is left for the board, in device pixels. */
  area: Rect;
}

export function arrange(screen: Size, pixelRatio: number, laneCount: number): Arrangement {
  const isShort = screen.height / pixelRatio < SHORT_SCREEN;
  const shape = screen.width < screen.height ? 'tall' : isShort ? 'short' : 'wide';
  const beside = laneCount > 0 ? ROOM.sideLanes : ROOM.menu;
  const above = Math.max(ROOM.menu, Math.ceil(laneCount / 2) * ROOM.laneRow + 2 * ROOM.edge);
  const margins = {
    wide: { left: laneCount > 0 ? ROOM.edge : ROOM.menu, right: beside + ROOM.edge, top: ROOM.marquee + ROOM.edge },
    short: { left: ROOM.edge, right: beside + ROOM.edge, top: ROOM.edge },
    tall: { left: ROOM.edge, right: ROOM.edge, top: above + ROOM.marquee },
  }[shape];
  const bottom = shape === 'short' ? ROOM.console - ROOM.edge - 2 : ROOM.console + ROOM.edge;
  const scaled = (cssPixels: number) => Math.round(cssPixels * pixelRatio);
  const width = Math.max(1, screen.width - scaled(margins.left + margins.right));
  const height = Math.max(1, screen.height - scaled(margins.top + bottom));
  return { shape, area: { left: scaled(margins.left), top: scaled(margins.top), width, height } };
}

/** Where the board is, in CSS pixels. */
export interface Placement {
  shape: Shape;
  window: Rect;
  /** The whole board, of which the window may show only part. */
  board: Rect;
  cellSize: number;
}

export function placementOf(size: Size, viewport: Viewport, { shape }: Arrangement, pixelRatio: number): Placement {
  const { origin, cellSize, window } = viewport;
  const inCss = ({ left, top, width, height }: Rect): Rect => ({
    left: left / pixelRatio,
    top: top / pixelRatio,
    width: width / pixelRatio,
    height: height / pixelRatio,
  });
  const board = { left: origin.x, top: origin.y, width: size.width * cellSize, height: size.height * cellSize };
  return { shape, window: inCss(window), board: inCss(board), cellSize: cellSize / pixelRatio };
}
