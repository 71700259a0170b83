// A board that is the wrong way up for a phone is shown a quarter turn clockwise. Only the picture turns: cells keep
// their numbers, so the rules and other players know nothing of it.
import { cellAt, placeOf, type Size } from '#shared/games/minefield/grid.ts';

export interface Orientation extends Size {
  isTurned: boolean;
}

export function shownSize({ width, height, isTurned }: Orientation): Size {
  return isTurned ? { width: height, height: width } : { width, height };
}

/** A cell's column and row on the screen. */
export function shownPlaceOf(board: Orientation, cell: number): [x: number, y: number] {
  const [x, y] = placeOf(board, cell);
  return board.isTurned ? [board.height - 1 - y, x] : [x, y];
}

/** Null if that column and row of the screen are off the board. */
export function cellShownAt(board: Orientation, x: number, y: number): number | null {
  return board.isTurned ? cellAt(board, y, board.height - 1 - x) : cellAt(board, x, y);
}

/** The largest cell, in whole pixels, at which all of a board fits some room. */
export function fittingCell(board: Orientation, room: Size): number {
  const { width, height } = shownSize(board);
  return Math.floor(Math.min(room.width / width, room.height / height));
}
