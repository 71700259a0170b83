import { Face } from './faces.ts';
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

  const worth = new Array<number>(grid.cellCount).fill(0);
  const isInOpening = new Uint8Array(grid.cellCount);
  under.forEach((face, first) => {
    if (face !== 0 || isInOpening[first]) return;
    worth[first] = 1;
    isInOpening[first] = 1;
    const zeros = [first];
    for (const zero of zeros) {
      for (const cell of grid.around(zero)) {
        if (!isInOpening[cell] && under[cell] === 0) zeros.push(cell);
        isInOpening[cell] = 1;
      }
    }
  });
  const sumOfWorth = () => worth.reduce((sum, one) => sum + one, 0);
  const openings = sumOfWorth();
  under.forEach((face, cell) => {
    if (face !== Face.Mine && !isInOpening[cell]) worth[cell] = 1;
  });
  return { under, worth, bbbv: sumOfWorth(), openings };
}

export function minesOf({ under }: Layout): number[] {
  return [...under.keys()].filter((cell) => under[cell] === Face.Mine);
}
