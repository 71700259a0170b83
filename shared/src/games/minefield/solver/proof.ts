import { distanceBetween, type Size } from '../grid.ts';
import { type Clue, solveExactly, type Total } from './exact.ts';
import type { NumberClue } from './patterns.ts';

/** Each number that is dropped from a proof costs one solving, so a longer one is shown as it is. */
const LONGEST_TRIMMED = 150;

/** Whether the clues, with the total if there is one, leave no doubt about what a cell holds. */
export function settles(clues: readonly Clue[], total: Total | null, cell: number): boolean {
  const verdict = solveExactly(clues, total);
  if (!verdict) return false;
  const isMentioned = clues.some(({ cells }) => cells.includes(cell));
  return isMentioned ? verdict.safe.includes(cell) || verdict.mines.includes(cell) : verdict.elsewhere !== 'unknown';
}

/** Drops every clue that the proof of a cell can do without, farthest first. */
export function trim(
  size: Size,
  clues: readonly NumberClue[],
  total: Total | null,
  cell: number,
): readonly NumberClue[] {
  if (clues.length > LONGEST_TRIMMED) return clues;
  const distanceOf = (clue: NumberClue) => distanceBetween(size, cell, clue.cell);
  return clues
    .toSorted((a, b) => distanceOf(a) - distanceOf(b))
    .reduceRight((kept, dropped) => {
      const rest = kept.filter((clue) => clue !== dropped);
      return settles(rest, total, cell) ? rest : kept;
    }, clues);
}
