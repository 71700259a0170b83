import type { Size } from '#shared/games/minefield/grid.ts';
import { FINGER } from '../input/careful-taps.ts';
import { fittingCell, shownSize } from '../scene/turning.ts';
import type { Rect, Viewport } from '../scene/viewport.ts';
import { type Gallery, hang } from './gallery-model.ts';

/** In CSS pixels: the room that hud.css takes around the board. */
const ROOM = { menu: 60, marquee: 52, console: 72, edge: 12, sideLanes: 244, laneRow: 26 } as const;
/** On a phone every pixel goes to the cells, so phone.css takes less. */
const PHONE_ROOM = { marquee: 32, console: 56, edge: 4, column: 184 } as const;
const SHORT_SCREEN = 480;
/** As many rows of lanes as fit beside the menu's button. */
const FEWEST_LANE_ROWS = 2;

/** `tall` has the rivals above the board and `wide` beside it. `short` has all of the HUD in a column beside it. */
type Shape = 'wide' | 'short' | 'tall';

export interface Arrangement {
  shape: Shape;
  laneColumns: number;
  /** What is left for the board, in device pixels. */
  area: Rect;
}

/** Given the `board`, lanes above it are squeezed into two rows if its cells would be the larger for that. */
export function arrange(screen: Size, pixelRatio: number, laneCount: number, board?: Size): Arrangement {
  function within(left: number, right: number, top: number, bottom: number): Rect {
    const scaled = (cssPixels: number) => Math.round(cssPixels * pixelRatio);
    const width = Math.max(1, screen.width - scaled(left + right));
    const height = Math.max(1, screen.height - scaled(top + bottom));
    return { left: scaled(left), top: scaled(top), width, height };
  }
  function tall(laneColumns: number): Arrangement {
    const { edge, marquee, console } = PHONE_ROOM;
    const above = ROOM.menu + Math.max(0, Math.ceil(laneCount / laneColumns) - FEWEST_LANE_ROWS) * ROOM.laneRow;
    return { shape: 'tall', laneColumns, area: within(edge, edge, above + marquee + edge, console + edge) };
  }

  if (screen.width < screen.height) {
    const [roomy, squeezed] = [tall(2), tall(Math.max(2, Math.ceil(laneCount / FEWEST_LANE_ROWS)))];
    const cellIn = ({ area }: Arrangement) =>
      board ? Math.max(...[false, true].map((isTurned) => fittingCell({ ...board, isTurned }, area))) : 0;
    return cellIn(squeezed) > cellIn(roomy) && cellIn(roomy) < FINGER * pixelRatio ? squeezed : roomy;
  }
  if (screen.height / pixelRatio < SHORT_SCREEN) {
    const { edge, column } = PHONE_ROOM;
    return { shape: 'short', laneColumns: 1, area: within(edge, column + edge, edge, edge) };
  }
  const [left, right] = laneCount > 0 ? [ROOM.edge, ROOM.sideLanes] : [ROOM.menu, ROOM.menu];
  const area = within(left, right + ROOM.edge, ROOM.marquee + ROOM.edge, ROOM.console + ROOM.edge);
  return { shape: 'wide', laneColumns: 1, area };
}

/** Where the board is, in CSS pixels. */
export interface Placement {
  shape: Shape;
  laneColumns: number;
  isTurned: boolean;
  window: Rect;
  /** The whole board, of which the window may show only part. */
  board: Rect;
  cellSize: number;
}

export function placementOf(size: Size, viewport: Viewport, arrangement: Arrangement, pixelRatio: number): Placement {
  const { origin, cellSize, window } = viewport;
  const { isTurned } = viewport.board;
  const { width, height } = shownSize({ ...size, isTurned });
  const board = { left: origin.x, top: origin.y, width: width * cellSize, height: height * cellSize };
  return {
    shape: arrangement.shape,
    laneColumns: arrangement.laneColumns,
    isTurned,
    window: inCss(window, pixelRatio),
    board: inCss(board, pixelRatio),
    cellSize: cellSize / pixelRatio,
  };
}

/** Widens the window, as far as there is room, to hold a gallery of boards. */
export function withRoomFor(
  gallery: Gallery,
  placement: Placement,
  { area }: Arrangement,
  pixelRatio: number,
): Placement {
  const room = inCss(area, pixelRatio);
  const wanted = hang(gallery.boards.length, gallery.size, room);
  const width = Math.min(room.width, Math.max(wanted.width, placement.window.width));
  const height = Math.min(room.height, Math.max(wanted.height, placement.window.height));
  const [left, top] = [room.left + ((room.width - width) >> 1), room.top + ((room.height - height) >> 1)];
  return { ...placement, window: { left, top, width, height } };
}

export function inCss({ left, top, width, height }: Rect, pixelRatio: number): Rect {
  return { left: left / pixelRatio, top: top / pixelRatio, width: width / pixelRatio, height: height / pixelRatio };
}
