import { hardestOf, type Step } from '../solver/patterns.ts';
import { trim } from '../solver/proof.ts';
import { evidenceOf, type Puzzle, sizeOf, solve } from './puzzle.ts';
import type { Mistake } from './types.ts';

/** What a wrong mark overlooked. */
export interface Correction {
  /** What the cell that they marked can be proved to be. */
  truth: 'safe' | 'mine' | 'unknown';
  /** The step that they missed. Its clues are only those that it needs. */
  step: Step;
}

const cellsOf = ({ safe, mines }: Step) => [...safe, ...mines];

/**
 * The proof of the cell that was marked wrongly or, if it has none, of the next cell that has. Of the steps in that
 * proof which the player had yet to finish, the hardest is the one that they missed. Null if nothing can be proved.
 */
export function correct(puzzle: Puzzle, { cell, marked }: Mistake): Correction | null {
  const { steps, safe, mines } = solve(puzzle);
  const unfinished = steps.filter((step) => cellsOf(step).some((each) => !marked.includes(each)));
  const last = unfinished.find((step) => cellsOf(step).includes(cell)) ?? unfinished[0];
  if (!last) return null;

  const evidence = evidenceOf(puzzle);
  const leansOn = (step: Step, earlier: Step) =>
    step.pattern === 'count' ||
    evidence.clues.some(
      (clue) =>
        step.clues.some((used) => used.cell === clue.cell) &&
        cellsOf(earlier).some((each) => clue.cells.includes(each)),
    );
  const proof = [last];
  for (const earlier of unfinished.slice(0, unfinished.indexOf(last)).reverse()) {
    if (proof.some((step) => leansOn(step, earlier))) proof.unshift(earlier);
  }
  const missed = proof.findLast(({ pattern }) => pattern === hardestOf(proof)) ?? last;

  const truth = safe.includes(cell) ? 'safe' : mines.includes(cell) ? 'mine' : 'unknown';
  if (missed.pattern !== 'chain') return { truth, step: missed };
  const [first = cell] = cellsOf(missed);
  const proved = cellsOf(missed).includes(cell) ? cell : first;
  return { truth, step: { ...missed, clues: trim(sizeOf(puzzle), missed.clues, null, proved) } };
}
