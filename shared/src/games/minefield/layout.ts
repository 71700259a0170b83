import { Face } from './faces.ts';
import type { Grid } from './grid.ts';

/** All that follows from where the mines are. */
export interface Layout {
  /** For each cell: its number, or `Face.Mine`. */
  under: number[];
  /** One zero from each opening, then each number that touches no zero. Their count is the board's 3BV. */
  keyCells: number[];
  openings: number;
}

export function layOut(grid: Grid, mines: readonly number[]): Layout {
  const under = new Array<number>(grid.cellCount).fill(0);
  for (const mine of mines) {
    for (const cell of grid.around(mine)) under[cell] = (under[cell] ?? 0) + 1;
  }
  for (const mine of mines) under[mine] = Face.Mine;

  const keyCells: number[] = [];
  const isInOpening = new Uint8Array(grid.cellCount);
  under.forEach((face, first) => {
    if (face !== 0 || isInOpening[first]) return;
    keyCells.push(first);
    isInOpening[first] = 1;
    const zeros = [first];
    for (const zero of zeros) {
      for (const cell of grid.around(zero)) {
        if (!isInOpening[cell] && under[cell] === 0) zeros.push(cell);
        isInOpening[cell] = 1;
      }
    }
  });
  const openings = keyCells.length;
  under.forEach((face, cell) => {
    if (face !== Face.Mine && !isInOpening[cell]) keyCells.push(cell);
  });
  return { under, keyCells, openings };
}
