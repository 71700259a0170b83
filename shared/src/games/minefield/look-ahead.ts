import { Face, isNumber } from './faces.ts';
import type { Grid } from './grid.ts';
import { openCells } from './moves.ts';

/** Enough to stay ahead of the fastest players at a round trip of 150 ms. */
const STEPS = 2;

/**
 * The numbers that a player is sent before opening them, so that a click shows its number with no round trip. A step
 * opens what single numbers prove safe, so it tells nothing that the simplest solver could not have clicked for.
 */
export function lookAhead(grid: Grid, under: readonly number[], shown: readonly number[]): number[] {
  // A flag is the player's guess, and a wrong one must not fetch a cell that nothing proves safe.
  const faces = shown.map((face) => (isNumber(face) || face === Face.Exploded ? face : Face.Covered));
  const sheet = { grid, faces, uncover: (cell: number) => under[cell] as number };
  for (let step = 0; step < STEPS; step++) openCells(sheet, provenSafe(grid, faces));
  return faces.map((face, cell) => (isNumber(face) && !isNumber(shown[cell]) ? face : Face.Covered));
}

function provenSafe(grid: Grid, faces: readonly number[]): number[] {
  const isShut = (cell: number) => !isNumber(faces[cell]);
  const clues: { mines: number; shut: number[] }[] = [];
  faces.forEach((face, cell) => {
    if (!isNumber(face) || !grid.around(cell).some(isShut)) return;
    clues.push({ mines: face, shut: grid.around(cell).filter(isShut) });
  });
  const proven = new Set(clues.flatMap(({ mines, shut }) => (shut.length === mines ? shut : [])));
  const isMine = (cell: number) => proven.has(cell) || faces[cell] === Face.Exploded;
  return clues.flatMap(({ mines, shut }) => {
    const others = shut.filter((cell) => !isMine(cell));
    return shut.length - others.length === mines ? others : [];
  });
}
