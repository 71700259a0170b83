import { Face, isNumber } from './faces.ts';
import type { Grid } from './grid.ts';

/** All that follows from where the mines are. */
export interface Layout {
  /** For each cell: its number, or `Face.Mine`. */
  under: number[];
  /** For each cell: 1 if it is the first zero of an opening or a number that touches no zero, and otherwise 0. */
  worth: number[];
  /** The sum of that: the fewest reveals that clear the board. */
  bbbv: number;
  openings: number;
}

export function layOut(grid: Grid, mines: readonly number[]): Layout {
  const under = new Array<number>(grid.cellCount).fill(0);
  for (const mine of mines) {
    for (const cell of grid.around(mine)) under[cell] = (under[cell] ?? 0) + 1;
  }
  for (const mine of mines) under[mine] = Face.Mine;
  return { under, ...measure(grid, under) };
}

/** Counts the numbers among `faces`, so for a board in play it gives what the open cells alone account for. */
export function measure(grid: Grid, faces: readonly number[]): Omit<Layout, 'under'> {
  const worth = new Array<number>(grid.cellCount).fill(0);
  const isInOpening = new Uint8Array(grid.cellCount);
  faces.forEach((face, first) => {
    if (face !== 0 || isInOpening[first]) return;
    worth[first] = 1;
    isInOpening[first] = 1;
    const zeros = [first];
    for (const zero of zeros) {
      for (const cell of grid.around(zero)) {
        if (!isInOpening[cell] && faces[cell] === 0) zeros.push(cell);
        isInOpening[cell] = 1;
      }
    }
  });
  const sumOfWorth = () => worth.reduce((sum, one) => sum + one, 0);
  const openings = sumOfWorth();
  faces.forEach((face, cell) => {
    if (isNumber(face) && !isInOpening[cell]) worth[cell] = 1;
  });
  return { worth, bbbv: sumOfWorth(), openings };
}

export function minesOf({ under }: Layout): number[] {
  return [...under.keys()].filter((cell) => under[cell] === Face.Mine);
}
