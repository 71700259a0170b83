// A handicap in a race: part of the board is open from the start.
import { lessened } from '../../engine/handicap.ts';
import { Face, isNumber, isOpenable } from './faces.ts';
import type { Grid } from './grid.ts';
import type { Layout } from './layout.ts';
import { openCells } from './moves.ts';

/**
 * Opens safe cells outwards from `start`, until the handicap's share of the clicks still needed is done, and answers
 * with them. Open cells only add proofs, so the rest still needs no guess. At least one click is always left.
 */
export function giveHeadStart(grid: Grid, layout: Layout, faces: number[], start: number, handicap: number): number[] {
  const { under, worth } = layout;
  const sheet = { grid, faces, uncover: (cell: number) => under[cell] as number };
  const worthOf = (cells: readonly number[]) => cells.reduce((sum, cell) => sum + (worth[cell] as number), 0);
  let left = worthOf([...faces.keys()].filter((cell) => isOpenable(faces[cell])));
  const toLeave = Math.max(1, lessened(left, handicap));
  const opened: number[] = [];
  const outwards = new Set([start]);
  for (const cell of outwards) {
    if (left <= toLeave) break;
    for (const next of grid.around(cell)) outwards.add(next);
    const cells = isNumber(under[cell]) ? openCells(sheet, [cell]) : [];
    left -= worthOf(cells);
    opened.push(...cells);
  }
  // A mine with nothing left to find beside it would only look like work.
  const isSettled = (cell: number) => isNumber(faces[cell]) || under[cell] === Face.Mine;
  for (const cell of outwards)
    if (under[cell] === Face.Mine && grid.around(cell).every(isSettled)) faces[cell] = Face.Flag;
  return opened;
}
