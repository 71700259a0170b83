import { cellsShowing, Face, fromRows } from '../faces.ts';
import { createGrid, type Size } from '../grid.ts';
import { cluesOf, type Evidence, hardestOf, type Pattern, type Step, stepsFrom } from '../solver/patterns.ts';

/** A small position, to be solved by marking all that it proves. It has no hidden mines: this is the whole of it. */
export interface Puzzle {
  /** Numbers, covered cells, flags that are right, and `Face.Pending` for an open cell whose number is left out. */
  rows: string[];
  /** Among the covered cells. Null if the player is not told. */
  minesLeft: number | null;
}

export interface Solution {
  steps: readonly Step[];
  safe: readonly number[];
  mines: readonly number[];
  /** The puzzle's grade: the hardest of its steps. */
  pattern: Pattern;
}

/** In cells. A puzzle of this size still fits a phone. */
export const LONGEST_PUZZLE_SIDE = 9;

export function sizeOf({ rows }: Puzzle): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** The same for equal puzzles, and different for any others. */
export function keyOf({ rows, minesLeft }: Puzzle): string {
  return `${rows.join(' ')} ${minesLeft}`;
}

export function evidenceOf(puzzle: Puzzle): Evidence {
  const faces = fromRows(puzzle.rows);
  const { minesLeft } = puzzle;
  return {
    clues: cluesOf(createGrid(sizeOf(puzzle)), faces, new Set(cellsShowing(faces, Face.Flag))),
    count: minesLeft === null ? null : { cells: cellsShowing(faces, Face.Covered), mines: minesLeft },
  };
}

const solutions = new WeakMap<Puzzle, Solution>();

export function solve(puzzle: Puzzle): Solution {
  const known = solutions.get(puzzle);
  if (known) return known;
  const steps = [...stepsFrom(evidenceOf(puzzle))];
  const solution = {
    steps,
    safe: steps.flatMap(({ safe }) => safe),
    mines: steps.flatMap(({ mines }) => mines),
    pattern: hardestOf(steps),
  };
  solutions.set(puzzle, solution);
  return solution;
}

/** How many marks solve it. */
export function lengthOf({ safe, mines }: Solution): number {
  return safe.length + mines.length;
}
