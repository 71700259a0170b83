import { Face, isNumber } from './faces.ts';
import { distanceBetween, type Grid } from './grid.ts';
import { readPosition } from './position.ts';
import { type Clue, solveExactly, type Total } from './solver/exact.ts';

/** Why one cell is safe. Take any of its numbers away, and it no longer follows. */
export interface Proof {
  safe: number;
  numbers: number[];
  /** The mines that those numbers point to, or lean on. */
  mines: number[];
  needsMineCount: boolean;
}

export type Lesson =
  | { kind: 'avoidable'; proof: Proof; wasMineProven: boolean }
  | { kind: 'forced'; wasMineProven: boolean }
  | { kind: 'tangled' };

interface Numbered extends Clue {
  cell: number;
}

/** Safe cells to try, nearest the mine first, for the one with the shortest proof. */
const CANDIDATES = 24;
/** In cells: how far around a safe cell to look for its proof, before leaning on mines proven elsewhere. */
const REACHES = [1, 2, 4, 8];
/** Each number that is dropped from a proof costs one solving, so a longer one is shown as it is. */
const LONGEST_TRIMMED = 150;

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

  const exploded = new Set(knowledge.mines.filter((cell) => faces[cell] === Face.Exploded));
  const clues = cluesOf(grid, faces, exploded);
  const nearby = candidates.flatMap((safe) => proveNearby(grid, clues, safe) ?? []);
  const [shortest] = nearby.sort((a, b) => a.numbers.length - b.numbers.length);
  const proof = shortest ?? proveFromAll(grid, mineCount, faces, new Set(knowledge.mines), nearest);
  return { kind: 'avoidable', proof, wasMineProven };
}

function nearestFirst(grid: Grid, to: number, cells: readonly number[]): number[] {
  return cells.toSorted((a, b) => distanceBetween(grid, to, a) - distanceBetween(grid, to, b));
}

function cluesOf(grid: Grid, faces: readonly number[], knownMines: ReadonlySet<number>): Numbered[] {
  return faces.flatMap((face, cell) => {
    if (!isNumber(face)) return [];
    const shut = grid.around(cell).filter((other) => !isNumber(faces[other]));
    const cells = shut.filter((other) => !knownMines.has(other));
    return cells.length > 0 ? [{ cell, cells, mines: face - (shut.length - cells.length) }] : [];
  });
}

function proves(clues: readonly Clue[], total: Total | null, safe: number): boolean {
  const verdict = solveExactly(clues, total);
  const isMentioned = clues.some(({ cells }) => cells.includes(safe));
  return isMentioned ? Boolean(verdict?.safe.includes(safe)) : verdict?.elsewhere === 'safe';
}

/** Drops every clue that the proof can do without, farthest first. */
function trim(grid: Grid, clues: readonly Numbered[], total: Total | null, safe: number): readonly Numbered[] {
  if (clues.length > LONGEST_TRIMMED) return clues;
  const numbers = clues.map(({ cell }) => cell);
  return nearestFirst(grid, safe, numbers).reduceRight((kept, number) => {
    const without = kept.filter(({ cell }) => cell !== number);
    return proves(without, total, safe) ? without : kept;
  }, clues);
}

function proveNearby(grid: Grid, clues: readonly Numbered[], safe: number): Proof | null {
  const within = (reach: number) => clues.filter(({ cell }) => distanceBetween(grid, safe, cell) <= reach);
  const enough = REACHES.map(within).find((near) => proves(near, null, safe));
  if (!enough) return null;
  const needed = trim(grid, enough, null, safe);
  const mines = solveExactly(needed, null)?.mines ?? [];
  return { safe, numbers: needed.map(({ cell }) => cell), mines, needsMineCount: false };
}

function proveFromAll(
  grid: Grid,
  mineCount: number,
  faces: readonly number[],
  proven: Set<number>,
  safe: number,
): Proof {
  const clues = cluesOf(grid, faces, proven);
  const needsMineCount = !proves(clues, null, safe);
  const cellCount = faces.filter((face) => !isNumber(face)).length - proven.size;
  const total = needsMineCount ? { cellCount, mines: mineCount - proven.size } : null;
  const numbers = trim(grid, clues, total, safe).map(({ cell }) => cell);
  return { safe, numbers, mines: [...proven], needsMineCount };
}
