import { Face, isNumber } from './faces.ts';
import type { Grid } from './grid.ts';
import { Knowledge } from './solver/knowledge.ts';

/** What a board shows for certain, with nothing deduced yet. Flags are only opinions, and are left out. */
export function readPosition(grid: Grid, mineCount: number, faces: readonly number[]): Knowledge {
  const knowledge = new Knowledge(grid, mineCount);
  updatePosition(knowledge, faces);
  return knowledge;
}

export function updatePosition(knowledge: Knowledge, faces: readonly number[]): void {
  faces.forEach((face, cell) => {
    const square = knowledge.at(cell);
    if (face === Face.Exploded) knowledge.learn(square, true);
    if (isNumber(face) && !square.isClue) knowledge.learnNumber(cell, face);
  });
}
