import { Refusal } from '../../engine/refusal.ts';
import { cellAt, type Size } from './grid.ts';
import type { Level } from './types.ts';

/** How files and the command line name a cell, counting from 0 at the top left. */
export type Coordinates = readonly [x: number, y: number];

export function cellOnBoard(size: Size, [x, y]: Coordinates, noun: string): number {
  const cell = cellAt(size, x, y);
  if (cell !== null) return cell;
  throw new Refusal(`The ${noun} at ${x},${y} is off the ${size.width}x${size.height} board, whose first cell is 0,0.`);
}

/** Throws a `Refusal` unless these make a board that can be played. */
export function boardFrom(
  { width, height }: Size,
  minesAt: readonly Coordinates[],
  startAt: Coordinates | null,
): Level {
  const size = { width, height };
  const mines = new Set<number>();
  for (const at of minesAt) {
    const cell = cellOnBoard(size, at, 'mine');
    if (mines.has(cell)) throw new Refusal(`The mine at ${at.join()} is listed twice.`);
    mines.add(cell);
  }
  if (mines.size === width * height) throw new Refusal(`The ${width}x${height} board has no safe cell.`);
  const start = startAt && cellOnBoard(size, startAt, 'start');
  if (start !== null && mines.has(start)) throw new Refusal(`The start at ${startAt?.join()} is a mine.`);
  return { ...size, mines: [...mines], spares: [], start };
}
