import type { Proof } from '../coach.ts';
import { cellsShowing, Face, isNumber, toRows } from '../faces.ts';
import { cellAt, type Grid, rectAround } from '../grid.ts';
import { solveExactly } from '../solver/exact.ts';
import { cluesOf } from '../solver/patterns.ts';
import { LONGEST_PUZZLE_SIDE, lengthOf, type Puzzle, solve } from './puzzle.ts';

/** With more to mark than this, the point of the puzzle would be lost among the rest. */
const MOST_MARKS = 6;

interface Cut {
  puzzle: Puzzle;
  /** Where on the board it came from. */
  part: ReturnType<typeof rectAround>;
}

/**
 * The part of a board that a proof rests on, as a puzzle to practise. A number that counts cells beyond the cut is left
 * out, so all that remains is true. Null if the proof is too wide for a puzzle.
 */
export function cutOut(grid: Grid, mineCount: number, faces: readonly number[], proof: Proof): Cut | null {
  const isCounted = proof.pattern === 'count';
  const found = new Set(cellsShowing(faces, Face.Exploded));
  // The count bears on every covered cell, so the plain mines are flagged, to leave few enough for one puzzle.
  if (isCounted) for (const mine of solveExactly(cluesOf(grid, faces, found), null)?.mines ?? []) found.add(mine);
  const numbers = isCounted ? cluesOf(grid, faces, found).map(({ cell }) => cell) : proof.numbers;
  const counted = isCounted ? [...faces.keys()].filter((cell) => !isNumber(faces[cell]) && !found.has(cell)) : [];

  const part = rectAround(grid, [proof.safe, ...numbers, ...counted], 1);
  if (Math.max(part.width, part.height) > LONGEST_PUZZLE_SIDE) return null;
  const cells = Array.from(
    { length: part.width * part.height },
    (_, at) => cellAt(grid, part.left + (at % part.width), part.top + Math.floor(at / part.width)) as number,
  );

  function puzzleShowing(isShown: (number: number) => boolean): Puzzle {
    const kept = cells.map((cell) => {
      const face = faces[cell];
      if (!isNumber(face)) return found.has(cell) ? Face.Flag : Face.Covered;
      const shut = grid.around(cell).filter((other) => !isNumber(faces[other]));
      const isWhole = shut.every((other) => cells.includes(other));
      return isWhole && (isShown(cell) || shut.every((other) => found.has(other))) ? face : Face.Pending;
    });
    return { rows: toRows(part, kept), minesLeft: isCounted ? mineCount - found.size : null };
  }
  const whole = puzzleShowing(() => true);
  const puzzle = lengthOf(solve(whole)) <= MOST_MARKS ? whole : puzzleShowing((cell) => numbers.includes(cell));
  return solve(puzzle).safe.includes(cells.indexOf(proof.safe)) ? { puzzle, part } : null;
}
