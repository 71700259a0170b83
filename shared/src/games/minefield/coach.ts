import { cellsShowing, Face, isNumber } from './faces.ts';
import { distanceBetween, type Grid } from './grid.ts';
import { readPosition } from './position.ts';
import { solveExactly } from './solver/exact.ts';
import {
  cluesOf,
  type Evidence,
  hardestOf,
  type NumberClue,
  PATTERNS,
  type Pattern,
  type Step,
  stepsFrom,
  totalOf,
} from './solver/patterns.ts';
import { settles, trim } from './solver/proof.ts';

/** Why one cell is safe. Take any of its numbers away, and it no longer follows. */
export interface Proof {
  safe: number;
  numbers: number[];
  /** The mines that those numbers point to, or lean on. */
  mines: number[];
  needsMineCount: boolean;
  /** The hardest step on the way. */
  pattern: Pattern;
}

export type Lesson =
  | { kind: 'avoidable'; proof: Proof; wasMineProven: boolean }
  | { kind: 'forced'; wasMineProven: boolean }
  | { kind: 'tangled' };

/** Safe cells to try, nearest the mine first, for the one with the easiest proof. */
const CANDIDATES = 24;
/** In cells: how far around a safe cell to look for its proof, before leaning on mines proven elsewhere. */
const REACHES = [1, 2, 4, 8];

/** Judges opening the mine at `hit`, by what `faces` showed just before. */
export function coach(grid: Grid, mineCount: number, faces: readonly number[], hit: number): Lesson {
  const knowledge = readPosition(grid, mineCount, faces);
  while (knowledge.deduce('exact'));
  const wasMineProven = knowledge.mines.includes(hit);
  const candidates = nearestFirst(
    grid,
    hit,
    knowledge.safe.filter((cell) => !isNumber(faces[cell])),
  ).slice(0, CANDIDATES);
  const [nearest] = candidates;
  if (nearest === undefined) return knowledge.isTangled ? { kind: 'tangled' } : { kind: 'forced', wasMineProven };

  const clues = cluesOf(grid, faces, explodedIn(faces));
  const nearby = candidates.flatMap((safe) => proveNearby(grid, clues, safe) ?? []);
  const rankOf = ({ pattern }: Proof) => PATTERNS.indexOf(pattern);
  const [easiest] = nearby.sort((a, b) => rankOf(a) - rankOf(b) || a.numbers.length - b.numbers.length);
  const proof = easiest ?? proveFromAll(grid, mineCount, faces, new Set(knowledge.mines), nearest);
  return { kind: 'avoidable', proof, wasMineProven };
}

function explodedIn(faces: readonly number[]): Set<number> {
  return new Set(cellsShowing(faces, Face.Exploded));
}

function nearestFirst(grid: Grid, to: number, cells: readonly number[]): number[] {
  return cells.toSorted((a, b) => distanceBetween(grid, to, a) - distanceBetween(grid, to, b));
}

function patternOf(evidence: Evidence, safe: number): Pattern {
  const steps: Step[] = [];
  for (const step of stepsFrom(evidence)) {
    steps.push(step);
    if (step.safe.includes(safe)) break;
  }
  return hardestOf(steps);
}

function proveNearby(grid: Grid, clues: readonly NumberClue[], safe: number): Proof | null {
  const within = (reach: number) => clues.filter(({ cell }) => distanceBetween(grid, safe, cell) <= reach);
  const enough = REACHES.map(within).find((near) => settles(near, null, safe));
  if (!enough) return null;
  const needed = trim(grid, enough, null, safe);
  const mines = solveExactly(needed, null)?.mines ?? [];
  const pattern = patternOf({ clues: needed, count: null }, safe);
  return { safe, numbers: needed.map(({ cell }) => cell), mines, needsMineCount: false, pattern };
}

function proveFromAll(
  grid: Grid,
  mineCount: number,
  faces: readonly number[],
  proven: Set<number>,
  safe: number,
): Proof {
  const clues = cluesOf(grid, faces, proven);
  const needsMineCount = !settles(clues, null, safe);
  const unknown = [...faces.keys()].filter((cell) => !isNumber(faces[cell]) && !proven.has(cell));
  const count = needsMineCount ? { cells: unknown, mines: mineCount - proven.size } : null;
  const needed = trim(grid, clues, totalOf(count), safe);
  // Even where this last step needs no count, the mines that it leans on may have.
  const pattern = settles(cluesOf(grid, faces, explodedIn(faces)), null, safe) ? 'chain' : 'count';
  return { safe, numbers: needed.map(({ cell }) => cell), mines: [...proven], needsMineCount, pattern };
}
