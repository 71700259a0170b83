// Puzzles are not composed. Small boards are dealt and played by the solver, and a position is taken when its grade is
// one that the ladder still wants. So every puzzle is one that real play could reach.
import { pick, type Random, randomBetween, shuffle } from '../../../engine/random.ts';
import { cellsShowing, countFaces, Face, isNumber, toRows } from '../faces.ts';
import { createGrid } from '../grid.ts';
import { layOut } from '../layout.ts';
import { openCells } from '../moves.ts';
import { bySingle, cluesOf, type Pattern, type Step } from '../solver/patterns.ts';
import { keyOf, lengthOf, type Puzzle, solve } from './puzzle.ts';

/** It suits a phone either way up. */
export const PUZZLE_SIZE = { width: 6, height: 5 } as const;
const MINES = { least: 4, most: 8 } as const;
/** There are few small openings, so the same ones would come up in rush after rush. */
const LEAST_OPEN = 11;
/** With one mark, a guess would pay. With many, the puzzle would test the hand more than the head. */
const MARKS = { least: 2, most: 5, mostForSingles: 3 } as const;

const times = (count: number, ...patterns: Pattern[]) => Array.from({ length: count }, () => patterns).flat();

/** The grade of each puzzle in turn. It is about twice as long as anyone should get. */
export const LADDER: readonly Pattern[] = [
  ...times(5, 'single'),
  ...times(3, 'oneOne'),
  ...times(3, 'oneTwo'),
  ...times(2, 'oneTwoOne'),
  ...times(4, 'reduction'),
  ...times(3, 'count'),
  ...times(4, ...times(7, 'reduction', 'count'), 'chain'),
];

const GRID = createGrid(PUZZLE_SIZE);
const CELLS = [...Array(GRID.cellCount).keys()];

export function dealPuzzles(random: Random): Puzzle[] {
  const puzzles: (Puzzle | null)[] = LADDER.map(() => null);
  const keys = new Set<string>();
  const gapFor = (pattern: Pattern) => LADDER.findIndex((wanted, index) => wanted === pattern && !puzzles[index]);

  while (puzzles.includes(null)) {
    for (const puzzle of positionsOfOneGame(random, gapFor('single') >= 0)) {
      const solution = solve(puzzle);
      const gap = gapFor(solution.pattern);
      const marks = lengthOf(solution);
      const most = solution.pattern === 'single' ? MARKS.mostForSingles : MARKS.most;
      if (gap < 0 || marks < MARKS.least || marks > most || keys.has(keyOf(puzzle))) continue;
      puzzles[gap] = puzzle;
      keys.add(keyOf(puzzle));
      // A later position of the same game would show this one's answer.
      break;
    }
  }
  return puzzles as Puzzle[];
}

/** Those at which single numbers prove nothing more, and if `wantsSingles` the others too. */
function* positionsOfOneGame(random: Random, wantsSingles: boolean): Generator<Puzzle> {
  const mines = shuffle(random, [...CELLS]).slice(0, randomBetween(random, MINES.least, MINES.most));
  const { under } = layOut(GRID, mines);
  const start = pick(random, cellsShowing(under, 0));
  if (start === undefined) return;
  const faces: number[] = CELLS.map(() => Face.Covered);
  const sheet = { grid: GRID, faces, uncover: (cell: number) => under[cell] as number };
  const flags = new Set<number>();
  openCells(sheet, [start]);

  while (flags.size < mines.length) {
    let step: Step | null | undefined = bySingle(cluesOf(GRID, faces, flags));
    if (!step || wantsSingles) {
      const plain = { rows: toRows(GRID, faces), minesLeft: null };
      const puzzle = solve(plain).steps.length > 0 ? plain : { ...plain, minesLeft: mines.length - flags.size };
      step = solve(puzzle).steps[0];
      if (!step) return;
      if (countFaces(faces, isNumber) >= LEAST_OPEN) yield puzzle;
    }
    for (const mine of step.mines) {
      flags.add(mine);
      faces[mine] = Face.Flag;
    }
    openCells(sheet, step.safe);
  }
}
