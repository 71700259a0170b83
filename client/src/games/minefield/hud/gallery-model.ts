// The boards that are still being played, as someone who has cleared theirs watches them.
import type { Size } from '#shared/games/minefield/grid.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import { bearerOf } from '#shared/games/minefield/view.ts';
import type { Frame } from '../../contract.ts';
import { type Lane, sideLane, sidesOf } from './lane-model.ts';

/** A cleared board stays for this long first, under its confetti. */
const BOW_MS = 900;
/** In CSS pixels, as in gallery.css. */
const CARD = { caption: 24, gap: 8, largestCell: 40 } as const;

export interface Gallery {
  size: Size;
  /** The watcher's own cleared board, which tells a wrong flag from a right one. */
  solution: string[];
  boards: { lane: Lane; rows: string[] }[];
}

/** Null unless there is something to watch. */
export function galleryOf(frame: Frame<Minefield>): Gallery | null {
  const { view, seat, now, isOwnSeat } = frame;
  const { status, endedAt = null, rows: solution = null } = view.sweepers[seat] ?? {};
  const hasBowed = status === 'cleared' && endedAt !== null && now >= endedAt + BOW_MS;
  if (!isOwnSeat || !hasBowed || !solution || view.endedAt !== null) return null;
  const boards = sidesOf(frame).flatMap((side) => {
    const rows = bearerOf(view, side[0] ?? 0)?.rows;
    const lane = sideLane(frame, side);
    return rows && (lane.state === 'playing' || lane.state === 'frozen') ? { lane, rows: [...rows] } : [];
  });
  const size = { width: view.width, height: view.height };
  return boards.length > 0 ? { size, solution: [...solution], boards } : null;
}

/** The grid in which that many boards have the largest cells, and how much of the room it takes. */
export function hang(count: number, board: Size, room: Size): Size & { columns: number; cellSize: number } {
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const spare = { width: (columns + 1) * CARD.gap, height: rows * CARD.caption + (rows + 1) * CARD.gap };
    const [across, down] = [columns * board.width, rows * board.height];
    const fitting = Math.min((room.width - spare.width) / across, (room.height - spare.height) / down);
    const cellSize = Math.max(1, Math.min(CARD.largestCell, Math.floor(fitting)));
    return { columns, cellSize, width: across * cellSize + spare.width, height: down * cellSize + spare.height };
  });
  return grids.reduce((best, grid) => (grid.cellSize > best.cellSize ? grid : best));
}
