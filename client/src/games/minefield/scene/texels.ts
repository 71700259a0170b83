import { isNumber, isOpenable } from '#shared/games/minefield/faces.ts';
import type { Grid } from '#shared/games/minefield/grid.ts';
import { Tile } from '../art/tiles.ts';
import type { Touching } from '../input/player.ts';
import { CHANNELS, Channel, Mark } from './board-layer.ts';
import { type Orientation, shownPlaceOf, shownSize } from './turning.ts';

/** Everything on the board that is not in the view. */
export interface Dressing {
  /** The start cell, while it waits to be opened. */
  start: number | null;
  pressed: number[];
  hover: number | null;
  cursor: number | null;
  traces: [cell: number, brightness: number][];
  warnings: [cell: number, brightness: number][];
  /** On a team's board: for each cell, the badge of whoever opened or flagged it. */
  badges?: readonly (number | undefined)[];
}

export function pressedCells(
  grid: Grid,
  faces: readonly number[],
  { cell, press }: Touching,
  canChord: boolean,
): number[] {
  if (cell === null || press === 'nothing') return [];
  const isBlock = press === 'block' || (canChord && isNumber(faces[cell]));
  return [cell, ...(isBlock ? grid.around(cell) : [])].filter((pressed) => isOpenable(faces[pressed]));
}

export function toTexels(faces: readonly number[], dressing: Dressing): Uint8Array {
  const texels = new Uint8Array(faces.length * CHANNELS);
  const set = (cell: number | null, channel: number, value: number) => {
    if (cell !== null) texels[cell * CHANNELS + channel] = value;
  };
  for (let cell = 0; cell < faces.length; cell++) set(cell, Channel.Tile, faces[cell] as number);
  set(dressing.start, Channel.Tile, Tile.Start);
  for (const cell of dressing.pressed) set(cell, Channel.Tile, Tile.Pressed);
  for (const [cell, brightness] of dressing.traces) set(cell, Channel.Trace, brightness * 255);
  for (const [cell, brightness] of dressing.warnings) set(cell, Channel.Warning, brightness * 255);
  const ownerOf = (cell: number) => ((dressing.badges?.[cell] ?? -1) + 1) * Mark.Owner;
  const mark = (cell: number | null, kind: number) => cell !== null && set(cell, Channel.Mark, ownerOf(cell) + kind);
  for (const cell of dressing.badges?.keys() ?? []) mark(cell, 0);
  mark(dressing.hover, Mark.Hover);
  mark(dressing.cursor, Mark.Cursor);
  return texels;
}

/** The same texels, in the order that the screen shows them. */
export function inShownOrder(board: Orientation, texels: Uint8Array): Uint8Array {
  if (!board.isTurned) return texels;
  const { width } = shownSize(board);
  const shown = new Uint8Array(texels.length);
  for (let cell = 0; cell < board.width * board.height; cell++) {
    const [x, y] = shownPlaceOf(board, cell);
    shown.set(texels.subarray(cell * CHANNELS, (cell + 1) * CHANNELS), (y * width + x) * CHANNELS);
  }
  return shown;
}
