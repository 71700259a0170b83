// A puzzle's answer follows from the puzzle, so the server and a page's prediction judge a mark by this same code, and
// no answer ever has to be sent.
import { boosted } from '../../../engine/handicap.ts';
import type { ActionInput } from '../../../engine/input.ts';
import { Face, fromRows } from '../faces.ts';
import { createGrid } from '../grid.ts';
import { Action, isChord, isSatisfied } from '../moves.ts';
import type { Pattern } from '../solver/patterns.ts';
import { LONGEST_PUZZLE_SIDE, lengthOf, type Puzzle, sizeOf, solve } from './puzzle.ts';
import type { Puzzler, RushView } from './types.ts';

export const POINTS: Readonly<Record<Pattern, number>> = {
  single: 10,
  oneOne: 15,
  oneTwo: 20,
  oneTwoOne: 20,
  overlap: 25,
  reduction: 25,
  chain: 30,
  count: 30,
};

/** The streaks at which points are doubled, tripled and quadrupled. */
export const STREAK_STEPS = [3, 7, 12] as const;

export const FREEZE_MS = {
  /** Long enough to take in the proof, and to make a guess a bad bargain. */
  timed: 4000,
  /** Only so that the next click of a quick hand does not dismiss the proof unread. */
  untimed: 600,
} as const;

const MOST_CELLS = LONGEST_PUZZLE_SIDE * LONGEST_PUZZLE_SIDE;

/** An action's value names its puzzle too, so that one which arrives late cannot land on the next. */
export function targetIn(index: number, cell: number): number {
  return index * MOST_CELLS + cell;
}

export function multiplierOf(streak: number): number {
  return 1 + STREAK_STEPS.filter((step) => streak >= step).length;
}

/** Changes a player as one of their actions does. `puzzles` need hold only the one that they are on. */
export function mark(
  puzzler: Puzzler,
  { puzzles, isTimed }: { puzzles: NonNullable<RushView['own']>['puzzles']; isTimed: boolean },
  { action, value }: ActionInput,
  now: number,
): void {
  const { standing, marks } = puzzler;
  const puzzle = puzzles[standing.index];
  if (!puzzle || now < standing.frozenUntil || Math.floor(value / MOST_CELLS) !== standing.index) return;
  const isProofShown = !isTimed && marks.mistake !== null;
  marks.mistake = null;
  if (isProofShown) return;

  const solution = solve(puzzle);
  const isFlag = action === Action.Flag;
  for (const cell of cellsMeant(puzzle, marks.marked, action, value % MOST_CELLS)) {
    if (!(isFlag ? solution.mines : solution.safe).includes(cell)) {
      penalise(puzzler, cell, isFlag, isTimed, now);
      return;
    }
    marks.marked.push(cell);
    if (marks.marked.length === lengthOf(solution)) reward(puzzler, solution.pattern);
  }
}

/** A chord means all the unmarked cells round a number that has its flags. A cell that is marked stays as it is. */
function cellsMeant(puzzle: Puzzle, marked: readonly number[], action: number, cell: number): readonly number[] {
  const faces = fromRows(puzzle.rows);
  for (const each of marked) faces[each] = solve(puzzle).mines.includes(each) ? Face.Flag : Face.Pending;
  const isUnmarked = (each: number) => faces[each] === Face.Covered;
  if (action === Action.Reveal || action === Action.Flag) return [cell].filter(isUnmarked);
  const grid = createGrid(sizeOf(puzzle));
  return isChord(action) && isSatisfied(grid, faces, cell) ? grid.around(cell).filter(isUnmarked) : [];
}

function reward({ standing, marks }: Puzzler, pattern: Pattern): void {
  standing.points += boosted(POINTS[pattern] * multiplierOf(standing.streak), standing.handicap);
  standing.solved++;
  standing.streak++;
  standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
  standing.index++;
  marks.marked = [];
}

function penalise({ standing, marks }: Puzzler, cell: number, isFlag: boolean, isTimed: boolean, now: number): void {
  marks.mistake = { index: standing.index, cell, isFlag, marked: marks.marked };
  marks.marked = [];
  standing.mistakes++;
  standing.streak = 0;
  standing.frozenUntil = Math.floor(now) + FREEZE_MS[isTimed ? 'timed' : 'untimed'];
  if (isTimed) standing.index++;
}
